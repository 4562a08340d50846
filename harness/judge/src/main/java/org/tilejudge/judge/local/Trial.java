package org.tilejudge.judge.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.check.Check;
import org.tilejudge.judge.internal.check.Checker;
import org.tilejudge.judge.internal.io.Texts;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.sandbox.Run;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Order;
import org.tilejudge.worker.wire.Task;

/** One test: the order that runs it, and the verdict on that run. */
final class Trial {

    /**
     * How near to a limit a result says so. A run goes on this far past its time, to tell a near miss from a far one.
     */
    private static final double MARGIN = 0.2;

    private static final int MOST_STDERR_CHARS = 2000;
    private static final int MOST_DETAIL_CHARS = 1000;

    private final Problem problem;
    private final Limits limits;
    private final TestCase test;
    private final EntryPoint.Kind kind;
    private final Checker checker;

    Trial(Problem problem, TestCase test, EntryPoint.Kind kind) {
        this.problem = problem;
        this.limits = problem.limits();
        this.test = test;
        this.kind = kind;
        this.checker = new Checker(problem, test);
    }

    Order order() {
        ByteBuffer input = ByteBuffer.wrap(test.input().getBytes(UTF_8));
        Task task = kind == EntryPoint.Kind.SOLVER ? new Task.Solve(problem.format(), input) : new Task.Main(input);
        Duration cpu = Duration.ofNanos((long) (limits.time().toNanos() * (1 + MARGIN)));
        return new Order(
                task,
                new Budget(
                        cpu,
                        mostWaiting(),
                        limits.memory().bytes(),
                        limits.output().bytes(),
                        limits.threads()));
    }

    TestResult judge(Run run) {
        String detail = Texts.clip(run.ending().detail(), MOST_DETAIL_CHARS);
        boolean late = run.usage().cpu().compareTo(limits.time()) > 0;
        return switch (run.ending().kind()) {
            case FINISHED, LOST_A_THREAD -> late ? tooSlow(run, "") : checked(run, checker.check(run.stdout()));
            case WRONG_MOVES ->
                late
                        ? tooSlow(run, "")
                        : checked(
                                run,
                                checker.checkMoves(run.calls() - 1, run.ending().detail()));
            case CRASHED, UNLINKED -> late ? tooSlow(run, "") : stopped(run, Verdict.RE, detail);
            case OUT_OF_TIME -> tooSlow(run, detail.isEmpty() ? "" : "; it was stopped" + detail);
            case WAITED_TOO_LONG ->
                stopped(run, Verdict.TLE, "it slept or was blocked for over " + Texts.seconds(mostWaiting()) + detail);
            case OUT_OF_MEMORY -> stopped(run, Verdict.MLE, detail.isEmpty() ? tooLarge(run) : detail);
            case TOO_MUCH_OUTPUT ->
                stopped(run, Verdict.OLE, "it printed more than the output limit of " + limits.output());
            case TOO_MANY_THREADS ->
                stopped(
                        run,
                        Verdict.SV,
                        "it had more than the limit of " + Texts.count(limits.threads(), "thread")
                                + " alive at once; use a pool of fixed size");
            case FORBIDDEN -> stopped(run, Verdict.SV, detail);
            case BROKEN -> result(run, Verdict.JE, new Check.Wrong(detail, null));
        };
    }

    private Duration mostWaiting() {
        return limits.time().multipliedBy(2).plusSeconds(1);
    }

    private TestResult checked(Run run, Check check) {
        if (check instanceof Check.Right right) {
            return result(run, right.score() < 1 ? Verdict.PC : Verdict.AC, right);
        }
        // Plain java outlives a dead thread, so that matters only once the output is wrong.
        return run.ending().kind() == Ending.Kind.LOST_A_THREAD
                ? stopped(run, Verdict.RE, Texts.clip(run.ending().detail(), MOST_DETAIL_CHARS))
                : result(run, Verdict.WA, check);
    }

    private TestResult tooSlow(Run run, String where) {
        return stopped(run, Verdict.TLE, "it ran past the time limit of " + Texts.seconds(limits.time()) + where);
    }

    private String tooLarge(Run run) {
        String phase = kind == EntryPoint.Kind.SOLVER
                ? ", in a static initialiser or the constructor"
                : ", in a static initialiser";
        return "it kept more than the memory limit of " + limits.memory() + " alive" + (run.calls() == 0 ? phase : "");
    }

    /** Only a driver's calls tell which board a run was on, unless the test has just one. */
    private TestResult stopped(Run run, Verdict verdict, String message) {
        List<Puzzle> puzzles = checker.puzzles();
        int board = kind == EntryPoint.Kind.SOLVER || puzzles.size() == 1 ? Math.min(run.calls(), puzzles.size()) : 0;
        boolean known = board > 0 && (puzzles.size() == 1 || run.ending().kind() != Ending.Kind.LOST_A_THREAD);
        return result(
                run,
                verdict,
                new Check.Wrong(message, known ? new Mistake(board, puzzles.get(board - 1), null, null) : null));
    }

    private TestResult result(Run run, Verdict verdict, Check check) {
        Size memory =
                verdict == Verdict.MLE ? limits.memory() : new Size(run.usage().memoryBytes());
        String stderr = Texts.clip(run.stderr(), MOST_STDERR_CHARS);
        List<String> remarks = nearLimits(run, verdict);
        if (check instanceof Check.Right right) {
            if (verdict == Verdict.PC) {
                remarks.add(
                        0,
                        Texts.count(right.lengths().moves(), "move") + " where "
                                + right.lengths().optimal() + " will do");
            }
            return new TestResult(
                    test.name(),
                    verdict,
                    right.score(),
                    run.usage().cpu(),
                    memory,
                    String.join("; ", remarks),
                    right.lengths(),
                    null,
                    "",
                    stderr);
        }
        Check.Wrong wrong = (Check.Wrong) check;
        remarks.add(0, wrong.message());
        String trace = Texts.clip(run.ending().trace(), MOST_STDERR_CHARS);
        return new TestResult(
                test.name(),
                verdict,
                0,
                run.usage().cpu(),
                memory,
                String.join("; ", remarks),
                null,
                wrong.mistake(),
                trace,
                stderr);
    }

    private List<String> nearLimits(Run run, Verdict verdict) {
        List<String> remarks = new ArrayList<>();
        if (run.ending().kind() != Ending.Kind.OUT_OF_TIME
                && isNear(run.usage().cpu().toNanos(), limits.time().toNanos())) {
            remarks.add("within 20% of the time limit");
        }
        if (verdict != Verdict.MLE
                && isNear(run.usage().memoryBytes(), limits.memory().bytes())) {
            remarks.add("within 20% of the memory limit");
        }
        if (verdict != Verdict.OLE
                && isNear(run.stdout().length(), limits.output().bytes())) {
            remarks.add("within 20% of the output limit");
        }
        return remarks;
    }

    private static boolean isNear(long used, long limit) {
        return Math.abs(used - limit) <= MARGIN * limit;
    }
}
