package org.tilejudge.course.marking;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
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
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.exercise.DescribedExercise;
import org.tilejudge.exercise.ExampleRule;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.MatchedResults;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.StructurePolicy;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;

/** Judges the parts of one submission, and gathers their runs, findings, hints and notices. */
final class PartMarker {

    private static final int MOST_NOTICE_CHARS = 400;

    private final Person student;
    private final OwnRuns ownRuns;
    private final Submission submission;
    private final Assignment assignment;
    private final SubmissionRules rules;
    private final StudentJudges judges;
    private final Map<String, PartHints> hintsByPart = new HashMap<>();
    private final List<Feedback.Run> runs = new ArrayList<>();
    private final Set<Finding> findings = new LinkedHashSet<>();
    private final Map<Notice.Kind, Set<Message>> notices = new EnumMap<>(Notice.Kind.class);
    private final Map<String, Diagnosis> diagnoses = new HashMap<>();
    private @Nullable Isolation isolation;

    PartMarker(InstructorInput input, Submission submission, Assignment assignment, StudentJudges judges) {
        this.assignment = assignment;
        this.student = input.student();
        this.ownRuns = input.runs();
        this.submission = submission;

        // The policy on structure is applied afterwards, so that changing it judges nothing again.
        this.rules = assignment.policy().rules().with(new StructurePolicy.Advisory());
        this.judges = judges;
    }

    /** Of all refusals, only a class that was asked for by name and isn't there is the student's doing. */
    Mark mark(Part part, Exercise.Judged exercise) {
        if (NoWork.isUntouched(submission)
                || (part.checksAnApi() && NoWork.isOnly(assignment.givenSources(), submission))) {
            notice(Notice.Kind.NO_WORK, NoWork.UNTOUCHED);
            return new Mark(part, Points.ZERO, Verdict.RE, NoWork.UNTOUCHED, List.of());
        }
        try {
            Exercise.Judged own = ownRuns.applyTo(part, exercise);
            Exercise.Judged described = DescribedExercise.of(own, submission, judges.open());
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

    void notice(Notice.Kind kind, Message message) {
        notices.computeIfAbsent(kind, first -> new LinkedHashSet<>())
                .add(kind == Notice.Kind.SETUP ? message : message.firstLine(MOST_NOTICE_CHARS));
    }

    /** Returns the kind of search that a part is seen to make. */
    Algorithm algorithmOf(Part part) {
        PartHints hints = hintsByPart.get(part.id());
        return hints == null ? Algorithm.UNKNOWN : hints.algorithm();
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
        return notices.entrySet().stream()
                .map(kind -> new Notice(
                        kind.getKey(), student, Message.join(Message.Separator.CLAUSES, List.copyOf(kind.getValue()))))
                .toList();
    }

    @Nullable
    Isolation isolation() {
        return isolation;
    }

    /** The template's rules are not for code that needs an adapter, and a fault in that is not the student's. */
    private Mark adapted(Part part, Exercise.Judged exercise) {
        Result result = resultOf(exercise);
        boolean neverRan = !result.tests().isEmpty()
                && (Reasons.unwritten(result).isPresent()
                        || result.tests().stream().allMatch(test -> test.verdict() == Verdict.SV));
        if (result.verdict() == Verdict.CE || neverRan) {
            notice(Notice.Kind.SETUP, result.explanation().at(String.valueOf(ownRuns.adapter())));
            // What went wrong may spell a hidden test.
            return Mark.unjudged(part, null, Message.of("course.adapter.broken"));
        }
        List<Finding> before = findings();
        Mark mark = marked(part, exercise, kept(part, exercise, result));
        findings.retainAll(before);
        notice(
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
        notice(
                Notice.Kind.NO_RUN,
                Message.of(
                        "course.mark.no-run",
                        part.id(),
                        RunFileNames.description(student, part),
                        RunFileNames.adapter(student)));
        return Mark.unjudged(part, null, reason);
    }

    private Mark marked(Part part, Exercise.Judged exercise, Result result) {
        Reasons.onTheRun(result).forEach(remark -> notice(Notice.Kind.RUN, remark.at(part.id())));
        if (result.verdict() == Verdict.JE || result.tests().isEmpty()) {
            return notRun(part, result.verdict(), result.explanation());
        }
        List<Result> all = new ArrayList<>(List.of(result));
        if (exercise.examples() != null && exercise.publicView() instanceof Exercise.Judged examples) {
            all.add(run(part, examples));
        }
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
                .of(classThatRan(exercise, result), result.run());
        listNearMisses(part, result);
        Optional<PartHints> hints = Optional.of(exercise)
                .filter(own -> own.scored().question() instanceof Question.Puzzles
                        && Reasons.unwritten(result).isEmpty())
                .map(own -> new PartHints(own, submission, rules, publicRun(part), judges.open()));
        Optional<Message> noWork = NoWork.in(
                exercise.scored().question(),
                all,
                () -> hints.filter(PartHints::solvesNearBoards).isPresent());
        hints.ifPresent(own -> diagnose(mark, own));
        noWork.ifPresentOrElse(
                reason -> notice(Notice.Kind.NO_WORK, ran(mark, reason)), () -> explainLoss(mark, result));
        return noWork.map(reason -> mark.zero(requireNonNull(mark.verdict()), reason))
                .orElse(mark);
    }

    private void listNearMisses(Part part, Result result) {
        result.tests().stream()
                .filter(test -> test.explanation().find(Reasons.REPEATED).isPresent()
                        || (!test.verdict().passed() && Reasons.says(test, Reasons.NEAR_TIME_LIMIT)))
                .forEach(test -> notice(
                        Notice.Kind.NEAR_LIMIT,
                        Message.of("course.mark.near-limit", part.id(), test.name(), test.explanation())));
    }

    private void diagnose(Mark mark, PartHints hints) {
        hintsByPart.put(mark.part().id(), hints);
        Diagnosis diagnosis = assignment.policy().hints() == Policy.Hints.ON
                ? hints.diagnose(requireNonNull(mark.verdict()))
                : Diagnosis.NONE;
        if (!diagnosis.equals(Diagnosis.NONE)) {
            diagnoses.put(mark.part().id(), diagnosis);
        }
        Optional.ofNullable(mark.part().algorithm())
                .flatMap(hints::mismatch)
                .ifPresent(evidence -> notice(
                        Notice.Kind.OTHER_ALGORITHM, evidence.at(mark.part().id())));
    }

    /** A student is never told why a hidden test failed, so the instructor is told of each zero and each SV. */
    private void explainLoss(Mark mark, Result result) {
        Optional<TestResult> forbidden = result.tests().stream()
                .filter(test -> test.verdict() == Verdict.SV)
                .findFirst();
        if (forbidden.isPresent()) {
            notice(Notice.Kind.FORBIDDEN, ran(mark, failure(forbidden.get())));
        } else if (Points.ZERO.equals(mark.points())
                && !Points.ZERO.equals(mark.part().points())) {
            notice(
                    Notice.Kind.ZERO,
                    ran(
                            mark,
                            result.firstFailure().map(PartMarker::failure).orElse(Message.of("course.mark.no-share"))));
        }
    }

    private static Message failure(TestResult test) {
        return Message.of("course.mark.failure", test.verdict(), test.name(), test.explanation());
    }

    private static Message ran(Mark mark, Message outcome) {
        return Message.of("course.mark.ran", mark.part().id(), requireNonNull(mark.entry()), outcome);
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
        return new MatchedResults(exercise).of(judges.of(exercise).judge(exercise.job(submission, rules)));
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
            notice(Notice.Kind.SETUP, reason.at(part.id()));
            return new Mark(part, null, verdict, Message.of("course.mark.our-fault"), List.of());
        }
        if (verdict == Verdict.CE
                && assignment.missingPackage().filter(this::isImported).isPresent()) {
            return Mark.unjudged(part, null, assignment.libraryAdvice());
        }
        notice(verdict == Verdict.TV ? Notice.Kind.TABLE : Notice.Kind.NOT_RUN, reason);
        return new Mark(part, Points.ZERO, verdict, reason, List.of());
    }

    private boolean isImported(String packageName) {
        return submission.sources().values().stream().anyMatch(text -> text.contains(packageName));
    }
}
