package org.tilejudge.course.marking;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.StructurePolicy;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.InputException;
import org.tilejudge.support.Texts;

/** Judges the parts of one submission, and gathers what turns up on the way. */
final class PartMarker {

    private final Person student;
    private final Submission submission;
    private final Policy policy;
    private final Judge judge;
    private final List<Feedback.Run> runs = new ArrayList<>();
    private final Set<Finding> findings = new LinkedHashSet<>();
    private final Set<Notice> notices = new LinkedHashSet<>();
    private final Map<String, Diagnosis> diagnoses = new HashMap<>();
    private @Nullable Isolation isolation;

    PartMarker(Person student, Submission submission, Policy policy, Judge judge) {
        this.student = student;
        this.submission = submission;
        this.policy = policy;
        this.judge = judge;
    }

    Mark mark(Part part) {
        if (NoWork.isUntouched(submission)) {
            notice(Notice.Kind.NO_WORK, NoWork.UNTOUCHED);
            return new Mark(part, Points.ZERO, Verdict.RE, NoWork.UNTOUCHED, List.of());
        }
        Exercise.Judged work = part.judged().orElseThrow();
        return orRefused(part, work.className(), () -> solving(part, work));
    }

    void notice(Notice.Kind kind, String message) {
        notices.add(
                new Notice(kind, student, Texts.clip(message.lines().findFirst().orElse(""), 300)));
    }

    List<Feedback.Run> runs() {
        return List.copyOf(runs);
    }

    Map<String, Diagnosis> diagnoses() {
        return Map.copyOf(diagnoses);
    }

    List<Finding> findings() {
        return List.copyOf(findings);
    }

    List<Notice> notices() {
        Map<Notice.Kind, String> byKind = notices.stream()
                .collect(groupingBy(Notice::kind, TreeMap::new, Collectors.mapping(Notice::message, joining("; "))));
        return byKind.entrySet().stream()
                .map(kind -> new Notice(kind.getKey(), student, kind.getValue()))
                .toList();
    }

    @Nullable
    Isolation isolation() {
        return isolation;
    }

    /** A class that was asked for by name must be there. Where none was, a choice between two is the instructor's. */
    private Mark orRefused(Part part, @Nullable String className, Supplier<Mark> marking) {
        try {
            return marking.get();
        } catch (InputException refused) {
            return className == null
                    ? Mark.unjudged(part, null, String.valueOf(refused.getMessage()))
                    : unrun(part, Verdict.CE, "the class " + className + " is missing, or two have that name");
        }
    }

    private Mark solving(Part part, Exercise.Judged work) {
        Result result = run(part, work, work.scored(), work.secrecy());
        if (result.verdict() == Verdict.JE || result.tests().isEmpty()) {
            return unrun(part, result.verdict(), result.message());
        }
        if (!work.scored().question().hasListedTests()) {
            return estimating(part, result.tests().get(0));
        }
        if (work.examples() != null) {
            run(part, work, work.examples(), Exercise.Secrecy.PUBLIC);
        }
        Optional<Mark> scored = scored(part, work, result);
        if (scored.isEmpty()) {
            return unrun(part, Verdict.JE, "the reference gave no steps to compare with");
        }
        result.tests().stream()
                .filter(test -> !test.verdict().passed() && test.message().contains("within 20% of the time limit"))
                .findFirst()
                .ifPresent(test ->
                        notice(Notice.Kind.NEAR_LIMIT, part.id() + ", test " + test.name() + ": " + test.message()));
        Optional<String> noWork = NoWork.in(result);
        if (policy.hints() == Policy.Hints.ON
                && !noWork.equals(Optional.of(NoWork.UNWRITTEN))
                && PartHints.isCalledFor(work, scored.get(), publicRun(part))) {
            diagnoses.put(part.id(), PartHints.diagnose(work, job(work, work.scored()), publicRun(part), judge));
        }
        return noWork.map(reason -> idle(scored.get(), reason)).orElse(scored.get());
    }

    private Feedback.@Nullable Run publicRun(Part part) {
        return runs.stream()
                .filter(run -> run.part().id().equals(part.id()) && run.secrecy() == Exercise.Secrecy.PUBLIC)
                .findFirst()
                .orElse(null);
    }

    private Job job(Exercise.Judged work, Problem problem) {
        return work.on(problem).job(submission, policy.rules().with(new StructurePolicy.Advisory()));
    }

    private Result run(Part part, Exercise.Judged work, Problem problem, Exercise.Secrecy secrecy) {
        Result result = judge.judge(job(work, problem));
        findings.addAll(result.structure());
        if (!result.tests().isEmpty()) {
            isolation = result.isolation();
            if (problem.question().hasListedTests()) {
                runs.add(new Feedback.Run(part, problem, secrecy, result));
            }
        }
        return result;
    }

    private static Optional<Mark> scored(Part part, Exercise.Judged work, Result result) {
        List<Mark.Test> tests = new ArrayList<>();
        double earned = 0;
        double possible = 0;
        for (TestResult outcome : result.tests()) {
            TestCase test = work.scored().tests().get(tests.size());
            OptionalDouble share = outcome.verdict().passed() ? work.share(outcome) : OptionalDouble.of(0);
            if (share.isEmpty()) {
                return Optional.empty();
            }
            // As long as the reference that is to be matched is as short as was asked.
            tests.add(new Mark.Test(
                    test.name(), share.getAsDouble() == 1 ? Verdict.AC : outcome.verdict(), share.getAsDouble()));
            earned += test.weight() * share.getAsDouble();
            possible += test.weight();
        }
        long passed = tests.stream().filter(test -> test.verdict().passed()).count();
        Verdict verdict = Verdict.overall(tests.stream().map(Mark.Test::verdict).toList());
        return Optional.of(new Mark(
                part,
                part.points().times(earned / possible),
                verdict,
                passed + " of " + Texts.count(tests.size(), "test") + " passed",
                tests));
    }

    private Mark estimating(Part part, TestResult test) {
        Mark mark = new Mark(part, part.points().times(test.score()), test.verdict(), test.message(), List.of());
        if (Reasons.says(test, Reasons.CONSTANT_ESTIMATE)) {
            return idle(mark, test.message());
        }
        return NoWork.isStub(test.message()) ? idle(mark, NoWork.UNWRITTEN) : mark;
    }

    private Mark idle(Mark mark, String reason) {
        notice(Notice.Kind.NO_WORK, mark.part().id() + ": " + reason);
        return mark.zero(requireNonNull(mark.verdict()), reason);
    }

    private Mark unrun(Part part, Verdict verdict, String message) {
        if (verdict == Verdict.JE) {
            // What a worker said as it died may hold a hidden test.
            notice(Notice.Kind.SETUP, part.id() + ": " + message);
            return new Mark(part, null, verdict, "the judge itself failed; the next run tries again", List.of());
        }
        notice(verdict == Verdict.TV ? Notice.Kind.TABLE : Notice.Kind.NOT_RUN, message);
        return new Mark(part, Points.ZERO, verdict, message, List.of());
    }
}
