package org.tilejudge.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.Measure;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.course.assignment.Work;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.submission.References;
import org.tilejudge.message.InputException;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Texts;

/** The options that say what one submission is judged on. */
final class JobFlags {
    private static final String USUAL_YARDSTICK = "bfs";
    private static final String FOR_LARGE_BOARDS = "beam";
    private static final Option STRUCTURE = Flags.valued(
            "structure", "required|advisory", "whether the template's rules count (default: in its projects)");
    private static final Option COUNT =
            Flags.flag("count", "count steps, score efficiency and show the costliest lines");
    private static final Option YARDSTICK = Flags.valued(
            "efficiency-against",
            "NAME",
            "the reference whose steps score 1 (default: " + USUAL_YARDSTICK + "); implies --count");
    private static final Option STEP_LIMIT = Flags.valued("step-limit", "N", "the steps that a test may take");

    static final Option PART = Flags.valued("part", "ID", "one part of the project's assignment, in full");
    static final List<Option> ALL =
            List.of(ProblemFlags.PROBLEM, ProblemFlags.TESTS, PART, STRUCTURE, COUNT, YARDSTICK, STEP_LIMIT);

    private JobFlags() {}

    /** Returns the job on the part that is named, or else on the problem. */
    static Job job(Call call, Submission submission, Optional<Assignment> assignment) {
        Job base = call.value(
                        PART,
                        id -> ofPart(
                                call,
                                submission,
                                assignment.orElseThrow(() -> new InputException("this project has no assignment")),
                                id))
                .orElseGet(() -> Job.of(submission, ProblemFlags.problem(call)));
        Limits limits = base.problem().limits();
        Problem problem = base.problem()
                .withLimits(call.value(STEP_LIMIT, steps -> limits.withSteps(Texts.large(steps)))
                        .orElse(limits));
        boolean large = problem.question()
                .boardFormat()
                .filter(format -> !ShortestPaths.hasTable(format.goal()))
                .isPresent();
        String yardstick = call.value(YARDSTICK, JobFlags::referenceName)
                .or(() -> Optional.ofNullable(base.efficiencyAgainst()))
                .or(() ->
                        Optional.of(large ? FOR_LARGE_BOARDS : USUAL_YARDSTICK).filter(any -> call.has(COUNT)))
                .orElse(null);
        return new Job(
                submission,
                problem,
                call.value(STRUCTURE, word -> Texts.choice(word, Job.Structure.values()))
                        .orElse(base.structure()),
                base.tables(),
                call.value(SubmissionFlags.SOLVER, Function.identity()).orElse(base.entry()),
                yardstick);
    }

    /** Returns a reference's bare name, and refuses one that there isn't. */
    static String referenceName(String typed) {
        return References.named(typed.strip().replace(References.PREFIX, ""))
                .name()
                .substring(References.PREFIX.length());
    }

    private static Job ofPart(Call call, Submission submission, Assignment assignment, String id) {
        if (!(assignment.part(id).work() instanceof Work.Solving work)) {
            throw new InputException(id + " has no public tests to judge one by one");
        }
        if (call.has(ProblemFlags.PROBLEM)) {
            throw new InputException("--problem has no meaning for a part");
        }
        Problem problem = ProblemFlags.adjusted(call, work.scored());
        Policy policy = assignment.policy();
        return new Job(
                submission,
                problem,
                policy.structure().fails(submission) ? Job.Structure.REQUIRED : Job.Structure.ADVISORY,
                policy.tables(),
                work.className(),
                work.measure() instanceof Measure.Efficiency efficiency ? efficiency.reference() : null);
    }
}
