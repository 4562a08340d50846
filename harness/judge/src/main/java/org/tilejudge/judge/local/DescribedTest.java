package org.tilejudge.judge.local;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Letters;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.check.Check;
import org.tilejudge.judge.internal.answer.Reading;
import org.tilejudge.judge.internal.call.DescribedCall;
import org.tilejudge.judge.internal.call.Dialogue;
import org.tilejudge.judge.internal.sandbox.RunOutcome;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Usage;

/** One test of a described program, which is called anew for each board. The limits hold for all the calls together. */
final class DescribedTest {
    private final Problem problem;
    private final TestCase test;
    private final OutputCheck outputCheck;
    private final List<Dialogue> calls = new ArrayList<>();
    private final StringBuilder answers = new StringBuilder();
    private final Set<Message> readings = new LinkedHashSet<>();
    private @Nullable Check fault;

    private DescribedTest(Problem problem, TestCase test, OutputCheck outputCheck) {
        this.problem = problem;
        this.test = test;
        this.outputCheck = outputCheck;
    }

    /** Makes the calls, as far as the first that fails. */
    static DescribedTest run(Problem problem, TestCase test, OutputCheck outputCheck, DescribedCall call) {
        DescribedTest described = new DescribedTest(problem, test, outputCheck);
        if (problem.question() instanceof Question.Puzzles asked) {
            Iterator<Puzzle> puzzles = asked.format().readInput(test.input()).iterator();
            while (puzzles.hasNext() && described.goesOn()) {
                Puzzle puzzle = puzzles.next();
                described.take(puzzle, call.on(puzzle, asked.format()));
            }
        } else {
            described.calls.add(call.on(test.input()));
            described.answers.append(described.last().answerText());
        }
        return described;
    }

    /** Returns the calls as one run, with the last one's ending and output. */
    RunOutcome outcome() {
        long memory = calls.stream()
                .mapToLong(call -> call.run().usage().memoryBytes())
                .max()
                .orElse(0);
        return new RunOutcome(
                last().ending(),
                new Usage(cpu(), memory, last().run().usage().spentOnMemory()),
                last().answerText(),
                last().run().stderr(),
                calls.size());
    }

    /** Returns the steps of all the calls, if each was counted. */
    @Nullable
    Long steps() {
        List<Long> each = calls.stream()
                .flatMap(call -> call.observed().stepReport().stream())
                .map(Observation.StepReport::steps)
                .toList();
        return each.size() == calls.size()
                ? each.stream().mapToLong(Long::longValue).sum()
                : null;
    }

    Check check() {
        return fault != null ? fault : outputCheck.check(test, answers());
    }

    /** Returns the answers as the problem would have them printed. */
    String answers() {
        return answers.toString();
    }

    /** Says in what forms they stood. */
    Set<Message> readings() {
        return readings;
    }

    private void take(Puzzle puzzle, Dialogue call) {
        calls.add(call);
        if (!call.hasEnded()) {
            return;
        }
        Reading reading = call.read(puzzle);
        if (!(reading instanceof Reading.Answered answered)) {
            fault = new Check.Wrong(reading.remark(), new Mistake(calls.size(), puzzle, null, null));
            return;
        }
        readings.add(answered.remark());
        Format format = problem.format();
        if (answered.answer() instanceof Answer.Moves path) {
            boolean solves = answered.solves(puzzle);
            fault = solves ? null : outputCheck.checkMoves(test, calls.size() - 1, Letters.write(path.moves()));
            answers.append(
                    solves || format.notation() != Notation.LENGTH
                            ? format.writeAnswer(Optional.of(path.moves()))
                            : "");
        } else {
            answers.append(answered.answer() instanceof Answer.Length count ? count.length() : format.unreachable());
        }
        answers.append('\n');
    }

    private boolean goesOn() {
        return calls.isEmpty()
                || (fault == null
                        && last().hasEnded()
                        && cpu().compareTo(problem.limits().time()) <= 0);
    }

    private Duration cpu() {
        return calls.stream().map(call -> call.run().usage().cpu()).reduce(Duration.ZERO, Duration::plus);
    }

    private Dialogue last() {
        return calls.get(calls.size() - 1);
    }
}
