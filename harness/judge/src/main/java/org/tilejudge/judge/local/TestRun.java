package org.tilejudge.judge.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Effort;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.check.Check;
import org.tilejudge.judge.internal.call.DescribedCall;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.judge.internal.sandbox.RunOutcome;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.Task;

/** One test: the request that runs it, and the verdict on that run. */
final class TestRun {

    static final int MOST_KEPT_CHARS = 2000;

    private final Problem problem;
    private final Limits limits;
    private final TestCase test;
    private final EntryPoint.Kind kind;
    private final OutputCheck outputCheck;
    private @Nullable DescribedTest described;

    TestRun(Problem problem, TestCase test, EntryPoint.Kind kind, OutputCheck outputCheck) {
        this.problem = problem;
        this.limits = problem.limits();
        this.test = test;
        this.kind = kind;
        this.outputCheck = outputCheck;
    }

    private RunRequest request(String withheldFile) {
        ByteBuffer input = ByteBuffer.wrap(test.input().getBytes(UTF_8));
        Task task = kind == EntryPoint.Kind.SOLVER
                ? new Task.Solve(problem.format(), input)
                : new Task.Main(input, Task.Main.Stdin.PIPED, List.of(), Map.of(), withheldFile);
        return new RunRequest(task, new RunLimits(limits).budget());
    }

    /** Runs the test on a worker, and adds its steps if that counts them. */
    TestResult on(Function<RunRequest, WorkerSession.Observed> worker) {
        if (kind == EntryPoint.Kind.PROGRAM && problem.run() instanceof RunDescription description) {
            described = DescribedTest.run(
                    problem, test, outputCheck, new DescribedCall(description, new RunLimits(limits).budget(), worker));
            return judge(described.outcome(), described.steps());
        }
        WorkerSession.Observed observed = worker.apply(request(""));
        TestResult result = judge(observed);
        Optional<String> sample =
                fileReadInPlaceOfStdin(observed).filter(any -> !result.verdict().passed());
        if (sample.isEmpty()) {
            return result;
        }
        // The folder never has the submission's own copy of the file that a request names.
        WorkerSession.Observed without = worker.apply(request(sample.get()));
        if (without.all(Observation.LineRead.class).isEmpty()) {
            return result;
        }
        TestResult second = judge(without);
        return second.with(second.effort(), Message.of("judge.sample-withheld", Texts.clip(sample.get())));
    }

    /** Programs for online judges often read a file if there is one, to tell their own machine from the judge. */
    private static Optional<String> fileReadInPlaceOfStdin(WorkerSession.Observed observed) {
        return observed.all(Observation.FileUsed.class).stream()
                .filter(file -> file.use() == Observation.FileUsed.Use.READ
                        && observed.all(Observation.LineRead.class).isEmpty())
                .map(Observation.FileUsed::path)
                .findFirst();
    }

    private TestResult judge(WorkerSession.Observed observed) {
        return judge(
                observed.run(),
                observed.stepReport().map(Observation.StepReport::steps).orElse(null));
    }

    /** Says in what forms a described program's answers stood. */
    Set<Message> readings() {
        return described == null ? Set.of() : described.readings();
    }

    TestResult judge(RunOutcome run) {
        Ending ending = run.ending();
        if (new RunLimits(limits).endedLate(run)) {
            return stopped(run, Ending.of(Ending.Kind.OUT_OF_TIME));
        }
        return switch (ending.kind()) {
            case FINISHED, LOST_A_THREAD ->
                checked(run, described == null ? outputCheck.check(test, run.stdout()) : described.check());
            case WRONG_MOVES ->
                checked(
                        run,
                        outputCheck.checkMoves(
                                test, run.calls() - 1, ending.detail().english()));
            default -> stopped(run, ending);
        };
    }

    /** A run that ended soon after it passed the step limit has passed it all the same. */
    private TestResult judge(RunOutcome run, @Nullable Long counted) {
        boolean whole = run.ending().kind().leavesWorkerUsable() || run.ending().kind() == Ending.Kind.OUT_OF_STEPS;
        Long steps = whole ? counted : null;
        boolean over = steps != null && limits.steps() != null && steps > limits.steps();
        TestResult result = over ? stopped(run, Ending.of(Ending.Kind.OUT_OF_STEPS)) : judge(run);
        return result.with(new Effort(steps, null, null), Message.NONE);
    }

    private TestResult checked(RunOutcome run, Check check) {
        if (check instanceof Check.Right right) {
            return result(run, right.score() < 1 ? Verdict.PC : Verdict.AC, right);
        }
        if (check instanceof Check.Unknown unknown) {
            return result(run, Verdict.JE, new Check.Wrong(unknown.message(), null));
        }
        // Plain java outlives a dead thread, so that matters only once the output is wrong.
        boolean solverExited = kind == EntryPoint.Kind.SOLVER
                && run.ending().kind() == Ending.Kind.FINISHED
                && !run.ending().detail().isEmpty();
        return solverExited || run.ending().kind() == Ending.Kind.LOST_A_THREAD
                ? stopped(run, run.ending())
                : result(run, Verdict.WA, check);
    }

    /** Only a driver's or a description's calls tell which board a run was on, unless the test has just one. */
    private TestResult stopped(RunOutcome run, Ending ending) {
        RunLimits.Failure failure = new RunLimits(limits).failure(ending);
        Verdict verdict = failure.verdict();
        Message message = failure.message();
        if (verdict == Verdict.MLE && run.calls() == 0) {
            message = kind == EntryPoint.Kind.SOLVER
                    ? Message.of("judge.before-solve", message)
                    : Message.of("judge.before-main", message);
        }
        List<Puzzle> puzzles = problem.question() instanceof Question.Puzzles asked
                ? asked.format().readInput(test.input())
                : List.of();
        int board = isCalledForEachBoard() || puzzles.size() == 1 ? Math.min(run.calls(), puzzles.size()) : 0;
        boolean endedThere = ending.equals(run.ending())
                && ending.kind() != Ending.Kind.LOST_A_THREAD
                && ending.kind() != Ending.Kind.OUT_OF_STEPS;
        boolean known = board > 0 && (puzzles.size() == 1 || endedThere);
        return result(
                run,
                verdict,
                new Check.Wrong(message, known ? new Mistake(board, puzzles.get(board - 1), null, null) : null));
    }

    private boolean isCalledForEachBoard() {
        return kind == EntryPoint.Kind.SOLVER || described != null;
    }

    private TestResult result(RunOutcome run, Verdict verdict, Check check) {
        Check.Right right = check instanceof Check.Right passed ? passed : null;
        Check.Wrong wrong = check instanceof Check.Wrong failed ? failed : null;
        TestResult.Lengths lengths = right == null ? null : right.lengths();
        Message cause = wrong == null ? Message.NONE : wrong.message();
        if (verdict == Verdict.PC && lengths != null) {
            cause = Message.of(Reasons.LONGER, Message.of("text.moves", lengths.moves()), lengths.optimal());
        }
        Message explanation = cause.and(nearLimits(limits, run, verdict));
        return new TestResult(
                test.name(),
                verdict,
                right == null ? 0 : right.score(),
                run.usage().cpu(),
                verdict == Verdict.MLE ? limits.memory() : new Size(run.usage().memoryBytes()),
                explanation.english(),
                lengths,
                wrong == null ? null : wrong.mistake(),
                wrong == null ? "" : Texts.clip(run.ending().trace(), MOST_KEPT_CHARS),
                Texts.clip(run.stdout(), MOST_KEPT_CHARS),
                Texts.clip(run.stderr(), MOST_KEPT_CHARS),
                Effort.UNKNOWN,
                test.weight(),
                explanation,
                Texts.clip(described == null ? run.stdout() : described.answers(), MOST_KEPT_CHARS),
                null);
    }

    static Message nearLimits(Limits limits, RunOutcome run, Verdict verdict) {
        List<Message> remarks = new ArrayList<>();
        if (run.ending().kind() != Ending.Kind.OUT_OF_TIME) {
            near(
                            Reasons.NEAR_TIME_LIMIT,
                            run.usage().cpu().toNanos(),
                            limits.time().toNanos())
                    .ifPresent(remarks::add);
        } else if (!run.usage().spentOnMemory().isZero()
                && run.usage().cpu().minus(run.usage().spentOnMemory()).compareTo(limits.time()) < 0) {
            remarks.add(Reasons.SLOWED_BY_MEMORY);
        }
        if (verdict != Verdict.MLE) {
            near(
                            Message.of("judge.near.memory"),
                            run.usage().memoryBytes(),
                            limits.memory().bytes())
                    .ifPresent(remarks::add);
        }
        if (verdict != Verdict.OLE) {
            near(
                            Message.of("judge.near.output"),
                            run.stdout().length(),
                            limits.output().bytes())
                    .ifPresent(remarks::add);
        }
        return Message.join(Message.Separator.CLAUSES, remarks);
    }

    /** Returns the remark with the side that the figure is on, if that is near its limit. */
    private static Optional<Message> near(Message remark, long used, long limit) {
        if (Math.abs(used - limit) > RunLimits.MARGIN * limit) {
            return Optional.empty();
        }
        return Optional.of(
                used > limit ? Message.of("judge.near.over", remark) : Message.of("judge.near.under", remark));
    }
}
