package org.tilejudge.cli;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.check.Optima;
import org.tilejudge.judge.internal.io.Texts;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.submission.References;
import org.tilejudge.lab.diagnosis.Diagnoser;
import org.tilejudge.lab.diagnosis.Diagnosis;
import org.tilejudge.report.JsonReport;
import org.tilejudge.report.Standing;
import org.tilejudge.report.TerminalReport;

/** Judges one submission. */
final class JudgeCommand implements Command {

    private static final String USUAL_YARDSTICK = "bfs";
    private static final String USUAL_REFERENCES = "bfs,iddfs+,paper";

    private static final Option STRUCTURE = Flags.valued(
            "structure", "required|advisory", "whether the template's rules count (default: in its projects)");
    private static final Option AGAINST = Option.builder()
            .longOpt("against")
            .hasArg()
            .optionalArg(true)
            .argName("NAME,...")
            .desc("run references too, for time and memory (default: " + USUAL_REFERENCES + ")")
            .get();

    private static final Option COUNT =
            Flags.flag("count", "count steps, score efficiency and show the costliest lines");
    private static final Option YARDSTICK = Flags.valued(
            "efficiency-against",
            "NAME",
            "the reference whose steps score 1 (default: " + USUAL_YARDSTICK + "); implies --count");
    private static final Option STEP_LIMIT = Flags.valued("step-limit", "N", "the steps that a test may take");

    private static final Option NO_HINTS = Flags.flag("no-hints", "don't look for the cause of a failure");

    @Override
    public Manual manual() {
        return new Manual(
                "judge",
                "SUBMISSION",
                "Judge a Solver or a plain program, test by test",
                SubmissionFlags.DETAILS + "\nThe exit code is 0 for AC and 1 for any other verdict.",
                Flags.all(
                        List.of(
                                ProblemFlags.PROBLEM,
                                ProblemFlags.TESTS,
                                AGAINST,
                                STRUCTURE,
                                COUNT,
                                YARDSTICK,
                                STEP_LIMIT,
                                NO_HINTS),
                        SubmissionFlags.ALL,
                        List.of(Flags.JSON)),
                List.of(
                        "judge MySolver.java",
                        "judge my-project --against",
                        "judge my-project --count",
                        "judge Main.java --problem poj1077 --json"));
    }

    @Override
    public Exit run(Call call) {
        // In "judge --against Main.java", the parser has taken the submission for the option's value.
        Optional<String> against = call.value(AGAINST, Function.identity());
        boolean swallowed = call.operands().isEmpty() && against.isPresent();
        String typed = swallowed ? against.get() : call.operand();
        List<Submission> rivals =
                call.has(AGAINST) ? rivals(swallowed ? USUAL_REFERENCES : against.orElse(USUAL_REFERENCES)) : List.of();
        try (LocalJudge judge = LocalJudge.start(SubmissionFlags.sandbox(call))) {
            if (!typed.startsWith(References.PREFIX)) {
                judge.expectSources();
            }
            return judge(judge, job(typed, call), rivals, call);
        }
    }

    private static Exit judge(Judge judge, Job job, List<Submission> rivals, Call call) {
        TerminalReport report = new TerminalReport(call.terminal().screen(), job);
        Result result = call.has(Flags.JSON) ? judge.judge(job) : judge.judge(job, report::test);
        Map<String, Result> runs = new LinkedHashMap<>();
        for (Submission rival : result.tests().isEmpty() ? List.<Submission>of() : rivals) {
            runs.put(name(rival), judge.judge(Job.of(rival, job.problem())));
        }
        List<Standing> references = Standing.ofReferences(job, result, runs);
        Diagnosis diagnosis = call.has(NO_HINTS) ? Diagnosis.NONE : new Diagnoser(judge::judge).after(job, result);
        call.answer(
                new JsonReport(job, result, diagnosis, references),
                JsonReport::write,
                (same, screen) -> report.finish(result, diagnosis, references));
        return switch (result.verdict()) {
            case AC -> Exit.DONE;
            case JE -> Exit.OUR_FAULT;
            default -> Exit.FAILED;
        };
    }

    private static Job job(String typed, Call call) {
        Submission submission = SubmissionFlags.read(typed, call);
        Problem problem = ProblemFlags.problem(call);
        Limits limits = problem.limits();
        Job uncounted = Job.of(
                submission,
                problem.withLimits(call.value(STEP_LIMIT, steps -> limits.withSteps(Texts.large(steps)))
                        .orElse(limits)));
        String yardstick = call.value(YARDSTICK, name -> name(reference(name)))
                .orElse(
                        problem.question()
                                        .boardFormat()
                                        .filter(format -> !Optima.hasTable(format.goal()))
                                        .isPresent()
                                ? "beam"
                                : USUAL_YARDSTICK);
        Job usual = call.has(COUNT) || call.has(YARDSTICK) ? uncounted.withEfficiencyAgainst(yardstick) : uncounted;
        Job job = call.value(SubmissionFlags.SOLVER, usual::withEntry).orElse(usual);
        return call.value(STRUCTURE, word -> job.withStructure(Texts.constant("choice", word, Job.Structure.values())))
                .orElse(job);
    }

    private static List<Submission> rivals(String names) {
        return Arrays.stream(names.split(",")).map(JudgeCommand::reference).toList();
    }

    private static Submission reference(String typed) {
        return References.named(typed.strip().replace(References.PREFIX, ""));
    }

    private static String name(Submission reference) {
        return reference.name().substring(References.PREFIX.length());
    }
}
