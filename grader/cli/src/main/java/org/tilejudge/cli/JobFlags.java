package org.tilejudge.cli;

import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.exercise.DescribedExercise;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.MatchedResults;
import org.tilejudge.exercise.Scoring;
import org.tilejudge.exercise.StructurePolicy;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** The options that say what one submission is judged on. */
final class JobFlags {
    private static final String USUAL_YARDSTICK = "bfs";

    private static final Option STRUCTURE =
            Flags.valued("structure", "required|advisory", Message.of("cli.job.option.structure"));
    private static final Option COUNT = Flags.flag("count", Message.of("cli.job.option.count"));
    private static final Option YARDSTICK = Flags.valued(
            "efficiency-against", "NAME", Message.of("cli.job.option.efficiency-against", USUAL_YARDSTICK));
    private static final Option STEP_LIMIT = Flags.valued("step-limit", "N", Message.of("cli.job.option.step-limit"));

    static final Option PART = Flags.valued("part", "ID", Message.of("cli.job.option.part"));
    static final List<Option> ALL =
            List.of(ProblemFlags.PROBLEM, ProblemFlags.TESTS, PART, STRUCTURE, COUNT, YARDSTICK, STEP_LIMIT);

    private JobFlags() {}

    /** A job, and how its part scores it. */
    record Asked(Job job, MatchedResults scoring) {}

    /** Returns the job on the part that is named, or else on the problem. */
    static Asked job(Call call, Submission submission, Optional<Assignment> assignment, Judge judge) {
        Optional<Assignment> own = call.value(
                PART, id -> assignment.orElseThrow(() -> new InputException(Message.of("cli.judge.no-assignment"))));
        Exercise.Judged exercise = own.map(whole -> part(call, whole)).orElseGet(ProblemFlags.choice(call)::exercise);
        SubmissionRules rules = own.map(whole -> whole.policy().rules()).orElse(SubmissionRules.USUAL);
        Exercise.Judged asked =
                RunFlag.mode(call).map(exercise::running).orElse(exercise).providing(SubmissionFlags.libraries(call));
        Exercise.Judged described = DescribedExercise.of(
                call.value(SubmissionFlags.SOLVER, asked::forClass).orElse(asked), submission, judge::judge);
        if (asked.scored().run() instanceof RunMode.Auto && described.scored().run() instanceof RunDescription found) {
            RunFlag.show(found, submission, call);
        }
        Job job = counted(call, described)
                .job(
                        submission,
                        call.value(STRUCTURE, JobFlags::structure)
                                .map(rules::with)
                                .orElse(rules));
        return new Asked(job, new MatchedResults(described));
    }

    private static Exercise.Judged part(Call call, Assignment assignment) {
        Exercise.Judged exercise = call.value(
                        PART,
                        id -> assignment
                                .part(id)
                                .judged()
                                .filter(judged -> judged.scored().question().hasListedTests())
                                .orElseThrow(() -> new InputException(Message.of("cli.judge.no-public-tests", id))))
                .orElseThrow();
        if (call.has(ProblemFlags.PROBLEM)) {
            throw new InputException(Message.of("cli.judge.problem-and-part"));
        }
        return ProblemFlags.choice(call).applyTo(exercise);
    }

    private static Exercise.Judged counted(Call call, Exercise.Judged given) {
        Problem problem = given.scored();
        Exercise.Judged limited = call.value(
                        STEP_LIMIT,
                        steps -> given.on(problem.withLimits(problem.limits().withSteps(Texts.large(steps)))))
                .orElse(given);
        boolean needsUsual = call.has(COUNT) && !(given.scoring() instanceof Scoring.Efficiency);
        return call.value(YARDSTICK, name -> new Scoring.Efficiency(LoadedReferences.solverName(name)))
                .or(() -> Optional.of(Scoring.Efficiency.usualFor(problem)).filter(usual -> needsUsual))
                .map(limited::with)
                .orElse(limited);
    }

    private static StructurePolicy structure(String word) {
        return StructurePolicy.parse(Texts.word(Texts.choice(word, Job.Structure.values())));
    }
}
