package org.tilejudge.judge.local;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.check.Check;
import org.tilejudge.judge.check.Checker;
import org.tilejudge.judge.check.TokenCheck;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.JudgeFaultException;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.judge.internal.sandbox.RunOutcome;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.Task;

/** Checks outputs in the way that their problem asks for. It belongs to one job. */
final class OutputCheck implements AutoCloseable {
    private static final Limits FOR_A_CHECKER = Limits.DEFAULT.withTime(Duration.ofSeconds(20));

    private final Question question;
    private final @Nullable WorkerSession checker;

    private OutputCheck(Question question, @Nullable WorkerSession checker) {
        this.question = question;
        this.checker = checker;
    }

    /** Returns one for a problem that has no checker of its own. */
    static OutputCheck of(Problem problem) {
        return new OutputCheck(problem.question(), null);
    }

    static OutputCheck open(Problem problem, Engine engine) throws IOException {
        if (!(problem.question() instanceof Question.Checked checked)) {
            return of(problem);
        }
        try {
            Program program = engine.build(
                    checked.checker(),
                    EntryPoint.Wanted.of(EntryPoint.Kind.CHECKER, null),
                    ProvidedCode.NONE,
                    Job.Tables.ALLOWED,
                    FOR_A_CHECKER.memory());
            return new OutputCheck(checked, engine.unshared().open(program, FOR_A_CHECKER.memory()));
        } catch (CompileError | InputException e) {
            throw new JudgeFaultException(Message.of("check.checker.not-runnable", Message.reasonOf(e)), e);
        }
    }

    Check check(TestCase test, String output) {
        if (question instanceof Question.Puzzles puzzles) {
            return new Checker(puzzles, test).check(output);
        }
        if (question instanceof Question.Tokens tokens) {
            return TokenCheck.of(tokens.flags()).check(test.answer(), output);
        }
        RunLimits runLimits = new RunLimits(FOR_A_CHECKER);
        List<Observation> heard = new ArrayList<>();
        RunOutcome run = requireNonNull(checker)
                .attempt(
                        new RunRequest(new Task.Check(test.input(), test.answer(), output), runLimits.budget()),
                        heard::add);
        if (heard.isEmpty() || !(heard.get(0) instanceof Observation.Checked word)) {
            return new Check.Unknown(Message.of(
                    "check.checker.failed", runLimits.failure(run.ending()).message()));
        }
        return word.fault() == null
                ? Check.Right.TEXT
                : new Check.Wrong(Message.verbatim(Texts.clip(word.fault(), 1000)), null);
    }

    /** Checks moves that a {@code Solver} returned for the board at this index, and that missed the goal. */
    Check checkMoves(TestCase test, int index, String letters) {
        return question instanceof Question.Puzzles puzzles
                ? new Checker(puzzles, test).checkMoves(index, letters)
                : new Check.Wrong(Message.of("check.moves-miss-goal", index + 1), null);
    }

    @Override
    public void close() {
        if (checker != null) {
            checker.close();
        }
    }
}
