package org.tilejudge.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.api.Solver;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.course.student.PublicAssignment;
import org.tilejudge.course.view.Preview;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.hints.Diagnoser;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.hints.view.DiagnosisView;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.judge.submission.References;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;
import org.tilejudge.view.Screen;
import org.tilejudge.view.result.JsonReport;
import org.tilejudge.view.result.SolverTotals;
import org.tilejudge.view.result.TerminalReport;

/** Judges one submission. */
final class JudgeCommand implements Command {
    private static final String USUAL_REFERENCES = "bfs,iddfs+,paper";
    private static final int USUAL_MOST_JOBS = 4;
    private static final int MOST_JOBS = 64;
    private static final Option AGAINST =
            Flags.withOptionalValue("against", "NAME,...", Message.of("cli.judge.option.against", USUAL_REFERENCES));
    private static final Option NO_HINTS = Flags.flag("no-hints", Message.of("cli.judge.option.no-hints"));
    private static final Option WATCH = Flags.flag("watch", Message.of("cli.judge.option.watch"));
    private static final Option JOBS = Flags.valued("jobs", "N", Message.of("cli.judge.option.jobs", USUAL_MOST_JOBS));
    private static final Option ASSIGNMENT = AssignmentFlags.option(Message.of("cli.judge.option.assignment"));
    private static final List<Option> FOR_ONE_PROBLEM =
            Flags.all(JobFlags.ALL, List.of(AGAINST, SubmissionFlags.SOLVER), SubmissionFlags.LIMITS);

    @Override
    public Manual manual() {
        return new Manual(
                "judge",
                "SUBMISSION",
                Message.of("cli.judge.summary"),
                Message.of("cli.judge.details", SubmissionFlags.DETAILS),
                Flags.all(
                        JobFlags.ALL,
                        List.of(ASSIGNMENT, RunFlag.RUN, AGAINST, NO_HINTS, JOBS, WATCH),
                        SubmissionFlags.ALL,
                        List.of(Flags.JSON)),
                List.of(
                        "judge MySolver.java",
                        "judge my-project --watch",
                        "judge any-project --run auto",
                        "judge my-folder --assignment coursera-8puzzle --library algs4.jar",
                        "judge my-project --count --against",
                        "judge Main.java --problem poj1077 --json"));
    }

    @Override
    public Exit run(Call call) {
        // In "judge --against Main.java", the parser has taken the submission for the option's value.
        Optional<String> against = call.value(AGAINST, Function.identity());
        boolean swallowed = call.operands().isEmpty() && against.isPresent();
        String typed = swallowed ? against.get() : call.operand();
        List<String> rivals = call.has(AGAINST)
                ? Arrays.stream(against.filter(names -> !swallowed)
                                .orElse(USUAL_REFERENCES)
                                .split(","))
                        .map(LoadedReferences::solverName)
                        .toList()
                : List.of();
        boolean ours = typed.startsWith(References.PREFIX);
        Optional<Assignment> assignment = assignment(call, typed);
        Optional<Assignment> previewed = assignment.flatMap(whole -> previewed(call, whole));
        if (previewed.isPresent()) {
            return preview(call, typed, RunFlag.applyTo(previewed.get(), call));
        }
        Optional<List<String>> hints = Optional.of(solveOptions(typed, call))
                .filter(any -> assignment
                        .map(own -> own.policy().hints() == Policy.Hints.ON)
                        .orElse(!call.has(NO_HINTS)));
        try (LocalJudge judge = start(call)) {
            if (!ours) {
                judge.expectSources();
            }

            return Watch.onceOrOnEachSave(call, WATCH, () -> SubmissionFlags.read(typed, call), submission -> {
                try (Judge own = judge.series()) {
                    return judge(own, judge, JobFlags.job(call, submission, assignment, own), rivals, hints, call);
                }
            });
        }
    }

    private static LocalJudge start(Call call) {
        int jobs = call.value(JOBS, text -> Texts.integer(text, 1, MOST_JOBS))
                .orElse(Math.min(USUAL_MOST_JOBS, Runtime.getRuntime().availableProcessors()));
        return LocalJudge.start(SubmissionFlags.sandbox(call)).withTestsAtOnce(jobs);
    }

    /** Returns the one that is named, or else the project's own. */
    private static Optional<Assignment> assignment(Call call, String typed) {
        return call.value(ASSIGNMENT, UserFiles::of)
                .map(named -> AssignmentFlags.with(
                        call, named, AssignmentFlags.OPEN_SEED, AssignmentFile::readWithAnySeed, Assignment::revealed))
                .or(() -> typed.startsWith(References.PREFIX)
                        ? Optional.empty()
                        : PublicAssignment.in(UserFiles.of(typed))
                                .map(own -> own.providing(SubmissionFlags.libraries(call))))
                .map(own -> call.has(NO_HINTS) ? own.withoutHints() : own);
    }

    /** Returns the parts whose points are wanted, unless it is one problem's tests that are. */
    private static Optional<Assignment> previewed(Call call, Assignment whole) {
        Optional<Part> part = call.value(JobFlags.PART, whole::part);
        if (part.isPresent()) {
            return part.filter(own ->
                            own.judged().filter(Exercise.Judged::hasOwnApi).isPresent())
                    .map(own -> whole.with(List.of(own)));
        }
        boolean namesAProblem = call.has(ProblemFlags.PROBLEM) || call.has(ProblemFlags.TESTS);
        return Optional.of(whole).filter(any -> call.has(ASSIGNMENT) || !namesAProblem);
    }

    private static Exit preview(Call call, String typed, Assignment assignment) {
        FOR_ONE_PROBLEM.stream()
                .filter(option -> call.has(option) && !option.equals(JobFlags.PART))
                .findFirst()
                .ifPresent(option -> {
                    throw call.has(JobFlags.PART)
                            ? new InputException(Message.of("cli.judge.not-for-this-part", Flags.spelling(option)))
                            : Flags.needs(option, JobFlags.PART);
                });
        try (Judge judge = start(call)) {
            return Watch.onceOrOnEachSave(call, WATCH, () -> SubmissionFlags.read(typed, call), submission -> {
                Preview preview = Preview.of(assignment, submission, judge, 0);
                call.answer(preview, Preview::write, Preview::print);
                return preview.verdict();
            });
        }
    }

    /** Returns what gives {@code solve} the same submission. */
    private static List<String> solveOptions(String typed, Call call) {
        List<String> options = new ArrayList<>(List.of("--with", typed));
        for (Option option : List.of(RunFlag.RUN, SubmissionFlags.LIBRARY, SubmissionFlags.ENCODING)) {
            call.values(option, Function.identity())
                    .forEach(value -> options.addAll(List.of(Flags.spelling(option), value)));
        }
        return options;
    }

    /** Takes the options for the command in a hint, or nothing if there are to be no hints. */
    private static Verdict judge(
            Judge judge,
            Judge forRivals,
            JobFlags.Asked asked,
            List<String> rivals,
            Optional<List<String>> hints,
            Call call) {
        Job job = asked.job();
        TerminalReport report = new TerminalReport(call.terminal().screen(), job);
        StubFilter shown = new StubFilter(test -> report.test(asked.scoring().of(test)));
        Result result = asked.scoring().of(call.has(Flags.JSON) ? judge.judge(job) : judge.judge(job, shown));
        Optional<String> stub = Reasons.unwritten(result);
        if (stub.isPresent() && !call.has(Flags.JSON)) {
            report.structure(result);
            call.terminal().screen().line(Screen.Tone.MIXED, Message.of("cli.judge.unwritten", stub.get()));
            return result.verdict();
        }
        Map<String, Result> runs = new LinkedHashMap<>();
        for (String rival : result.tests().isEmpty() ? List.<String>of() : rivals) {
            runs.put(
                    rival,
                    forRivals.judge(
                            Job.of(References.named(rival), job.problem().withRun(null))));
        }
        List<SolverTotals> references = SolverTotals.ofReferences(job, result, runs);
        DiagnosisView diagnosis = hints.map(options -> new DiagnosisView(
                        new Diagnoser(judge::judge, asked.scoring().reference()).after(job, result), options))
                .orElse(new DiagnosisView(Diagnosis.NONE));
        call.answer(
                new JsonReport(job, result, references),
                (same, json) -> same.write(json).object("diagnosis", diagnosis, DiagnosisView::write),
                (same, screen) -> report.finish(
                        result,
                        below -> {
                            diagnosis.print(below);
                            if (mayNeedADescription(job, result)) {
                                below.line("").line(Message.of("cli.run.advice"));
                            }
                        },
                        references));
        return result.verdict();
    }

    /** A program that passes no test at all may have its own way to take a board. */
    private static boolean mayNeedADescription(Job job, Result result) {
        return job.problem().run() == null
                && job.problem().question() instanceof Question.Puzzles
                && !result.tests().isEmpty()
                && result.tests().stream().noneMatch(test -> test.verdict().passed())
                && job.submission().sources().values().stream()
                        .noneMatch(text -> text.contains(Solver.class.getPackageName()));
    }
}
