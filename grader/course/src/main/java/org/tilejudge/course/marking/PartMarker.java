package org.tilejudge.course.marking;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.exercise.DescribedExercise;
import org.tilejudge.exercise.ExampleRule;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.MatchedResults;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.StructurePolicy;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;

/** Judges the parts of one submission, and gathers their runs and findings. */
final class PartMarker {

    private final Person student;
    private final OwnRuns ownRuns;
    private final Submission submission;
    private final Assignment assignment;
    private final SubmissionRules rules;
    private final StudentJudges judges;
    private final SubmissionHints hints;
    private final StudentNotices notices;
    private final Map<Exercise.Judged, Result> ranAhead = new HashMap<>();
    private final List<Feedback.Run> runs = new ArrayList<>();
    private final Set<Finding> findings = new LinkedHashSet<>();

    private @Nullable Isolation isolation;

    PartMarker(
            InstructorInput input,
            Submission submission,
            Assignment assignment,
            StudentJudges judges,
            SubmissionHints hints,
            StudentNotices notices) {
        this.hints = hints;
        this.notices = notices;
        this.assignment = assignment;
        this.student = input.student();
        this.ownRuns = input.runs();
        this.submission = submission;

        // The policy on structure is applied afterwards, so that changing it judges nothing again.
        this.rules = assignment.policy().rules().with(new StructurePolicy.Advisory());
        this.judges = judges;
    }

    /** Runs what a part has of public tests, so that hidden ones find a warm worker. Finding a way to run must wait. */
    void runAhead(Part part, Exercise.Judged exercise) {
        if (exercise.scored().run() != null || ownRuns.bearsOn(part) || isUntouched(part)) {
            return;
        }
        try {
            (StudentJudges.isOpen(exercise) ? Optional.of(exercise) : examplesOf(exercise))
                    .ifPresent(open -> ranAhead.put(open, resultOf(open)));
        } catch (InputException again) {
            // Marking the part meets the same refusal.
            return;
        }
    }

    /** Of all refusals, only a class that was asked for by name and isn't there is the student's doing. */
    Mark mark(Part part, Exercise.Judged exercise) {
        if (isUntouched(part)) {
            notices.add(Notice.Kind.NO_WORK, NoWork.UNTOUCHED);
            return new Mark(part, Points.ZERO, Verdict.RE, NoWork.UNTOUCHED, List.of());
        }
        try {
            Exercise.Judged own = ownRuns.applyTo(part, exercise);
            Exercise.Judged described = DescribedExercise.of(own, submission, judges::judgeOpen);
            return ownRuns.adapterClass(part, exercise).isPresent()
                    ? adapted(part, described)
                    : judged(part, described);
        } catch (InputException refused) {
            if (InputErrors.isDiskFull(refused)) {
                throw refused;
            }
            if (Reasons.foundNoRun(refused)) {
                return withoutRun(part, refused.reason());
            }
            return Reasons.isMissingClass(refused) && !ownRuns.bearsOn(part)
                    ? notRun(part, Verdict.CE, refused.reason())
                    : Mark.unjudged(part, null, refused.reason());
        }
    }

    List<Feedback.Run> runs() {
        return List.copyOf(runs);
    }

    List<Finding> findings() {
        return List.copyOf(findings);
    }

    @Nullable
    Isolation isolation() {
        return isolation;
    }

    private boolean isUntouched(Part part) {
        return NoWork.isUntouched(submission)
                || (part.checksAnApi() && NoWork.isOnly(assignment.givenSources(), submission));
    }

    /** The template's rules are not for code that needs an adapter, and a fault in that is not the student's. */
    private Mark adapted(Part part, Exercise.Judged exercise) {
        Result result = resultOf(exercise);
        boolean neverRan = !result.tests().isEmpty()
                && (Reasons.unwritten(result).isPresent()
                        || result.tests().stream().allMatch(test -> test.verdict() == Verdict.SV));
        if (result.verdict() == Verdict.CE || neverRan) {
            notices.add(Notice.Kind.SETUP, result.explanation().at(String.valueOf(ownRuns.adapter())));
            // What went wrong may spell a hidden test.
            return Mark.unjudged(part, null, Message.of("course.adapter.broken"));
        }
        List<Finding> before = findings();
        Mark mark = marked(part, exercise, kept(part, exercise, result));
        findings.retainAll(before);
        notices.add(
                Notice.Kind.RUN,
                Message.of("course.adapter.used", String.valueOf(ownRuns.adapter()))
                        .at(part.id()));
        return mark;
    }

    private Mark judged(Part part, Exercise.Judged exercise) {
        Result result = run(part, exercise);
        return exercise.scored().run() != null && Reasons.lacksOnlyAWayIn(result)
                ? withoutRun(part, result.explanation())
                : marked(part, exercise, result);
    }

    private Mark withoutRun(Part part, Message reason) {
        notices.add(
                Notice.Kind.NO_RUN,
                Message.of(
                        "course.mark.no-run",
                        part.id(),
                        RunFileNames.description(student, part),
                        RunFileNames.adapter(student)));
        return Mark.unjudged(part, null, reason);
    }

    private Mark marked(Part part, Exercise.Judged exercise, Result result) {
        Reasons.onTheRun(result).forEach(remark -> notices.add(Notice.Kind.RUN, remark.at(part.id())));
        if (result.verdict() == Verdict.JE || result.tests().isEmpty()) {
            return notRun(part, result.verdict(), result.explanation());
        }
        List<Result> all = new ArrayList<>(List.of(result));
        examplesOf(exercise).ifPresent(examples -> all.add(run(part, examples)));
        List<TestResult> counted = List.of();
        if (rules.examples() == ExampleRule.COUNTED && all.size() > 1) {
            counted = all.get(1).tests();
            if (all.get(1).verdict() == Verdict.JE || counted.isEmpty()) {
                return notRun(part, Verdict.JE, all.get(1).explanation());
            }
        }
        OptionalDouble score = rules.examples().score(exercise, counted, result.tests());
        if (score.isEmpty()) {
            return notRun(part, Verdict.JE, Message.of("course.mark.no-reference-steps"));
        }
        Mark mark = ScoredMarks.of(part, exercise, part.points().times(score.getAsDouble()), result, counted)
                .ranAs(classThatRan(exercise, result), result.run());
        notices.addNearMisses(part, counted);
        notices.addNearMisses(part, result.tests());
        Optional<PartHints> probes = Optional.of(exercise)
                .filter(own -> own.scored().question() instanceof Question.Puzzles
                        && Reasons.unwritten(result).isEmpty())
                .map(own -> new PartHints(own, submission, rules, publicRun(part), judges::judgeOpen));
        Optional<Message> noWork = NoWork.in(
                exercise.scored().question(),
                all,
                () -> probes.filter(PartHints::solvesNearBoards).isPresent());
        probes.flatMap(own -> hints.diagnose(mark, own))
                .ifPresent(evidence -> notices.add(Notice.Kind.OTHER_ALGORITHM, evidence.at(part.id())));
        noWork.ifPresentOrElse(
                reason -> notices.addOutcome(Notice.Kind.NO_WORK, mark, reason), () -> notices.addLoss(mark, result));
        return noWork.map(reason -> mark.zero(requireNonNull(mark.verdict()), reason))
                .orElse(mark);
    }

    private static String classThatRan(Exercise.Judged exercise, Result result) {
        return SolutionDriver.isDriver(result.entry())
                ? SolutionDriver.calledClass(exercise.className())
                : String.valueOf(result.entry());
    }

    private Feedback.@Nullable Run publicRun(Part part) {
        return runs.stream()
                .filter(run -> run.part().id().equals(part.id()) && run.secrecy() == Exercise.Secrecy.PUBLIC)
                .findFirst()
                .orElse(null);
    }

    private Result run(Part part, Exercise.Judged exercise) {
        return kept(part, exercise, resultOf(exercise));
    }

    private Result resultOf(Exercise.Judged exercise) {
        return requireNonNullElseGet(
                ranAhead.remove(exercise),
                () -> new MatchedResults(exercise).of(judges.judge(exercise, exercise.job(submission, rules))));
    }

    private static Optional<Exercise.Judged> examplesOf(Exercise.Judged exercise) {
        return exercise.examples() != null && exercise.publicView() instanceof Exercise.Judged examples
                ? Optional.of(examples)
                : Optional.empty();
    }

    private Result kept(Part part, Exercise.Judged exercise, Result result) {
        findings.addAll(result.structure());
        if (!result.tests().isEmpty()) {
            isolation = result.isolation();
            if (!ScoredMarks.hasOneVerdict(exercise)) {
                runs.add(new Feedback.Run(part, exercise.scored(), exercise.secrecy(), result));
            }
        }
        return result;
    }

    private Mark notRun(Part part, Verdict verdict, Message reason) {
        if (verdict == Verdict.JE) {
            // What a worker said as it died may hold a hidden test.
            notices.add(Notice.Kind.SETUP, reason.at(part.id()));
            return new Mark(part, null, verdict, Message.of("course.mark.our-fault"), List.of());
        }
        if (verdict == Verdict.CE
                && assignment.missingPackage().filter(this::isImported).isPresent()) {
            return Mark.unjudged(part, null, assignment.libraryAdvice());
        }
        notices.add(verdict == Verdict.TV ? Notice.Kind.TABLE : Notice.Kind.NOT_RUN, reason);
        return new Mark(part, Points.ZERO, verdict, reason, List.of());
    }

    private boolean isImported(String packageName) {
        return submission.sources().values().stream().anyMatch(text -> text.contains(packageName));
    }
}
