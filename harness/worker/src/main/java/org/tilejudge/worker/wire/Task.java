package org.tilejudge.worker.wire;

import java.io.IOException;
import java.io.StreamCorruptedException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;

/** What to do with a submission. Each kind has its driver in the worker. */
public sealed interface Task extends WireMessage {

    /** Reads a task. */
    static Task read(WireReader in) throws IOException {
        int tag = in.integer();
        return switch (tag) {
            case Main.TAG ->
                new Main(
                        in.offHeap(),
                        in.constant(Main.Stdin.values()),
                        in.list(WireReader::text),
                        in.files(WireReader::offHeap),
                        in.text());
            case Solve.TAG ->
                new Solve(
                        new Format(in.constant(Layout.values()), in.constant(Notation.values()), in.text(), in.board()),
                        in.offHeap());
            case Search.TAG -> new Search(Batch.read(in), in.constant(Search.Listening.values()));
            case Estimate.TAG -> new Estimate(Batch.read(in), in.constant(Estimate.Clock.values()));
            case Check.TAG -> new Check(in.text(), in.text(), in.text());
            case Unit.TAG -> new Unit(in.constant(Unit.Action.values()), in.text(), in.number());
            case Observe.TAG -> new Observe(read(in), in.board(), in.constant(Observe.Extent.values()));
            case Measure.TAG -> new Measure(read(in));
            default -> throw new StreamCorruptedException("no task has the tag " + tag);
        };
    }

    /** Give a {@code Solver} each board of a batch, and report its answers. */
    record Search(Batch batch, Listening listening) implements Task {
        private static final int TAG = 3;

        /** How much of each search to report. */
        public enum Listening {
            NONE,
            /** Its time and its number of nodes. */
            COUNT,
            /** Its first events too. */
            TRACE
        }

        @Override
        public void write(WireWriter out) {
            batch.write(out.integer(TAG));
            out.constant(listening);
        }
    }

    /** Give a {@code Heuristic} each board of a batch, and report its estimates. */
    record Estimate(Batch batch, Clock clock) implements Task {
        private static final int TAG = 4;

        /** What the time budget is for. */
        public enum Clock {
            EACH_BOARD,
            ALL_BOARDS
        }

        @Override
        public void write(WireWriter out) {
            batch.write(out.integer(TAG));
            out.constant(clock);
        }
    }

    /**
     * Call {@code main}, with this input on stdin.
     *
     * @param files what the test's folder holds, by relative paths with slashes; they win over the submission's
     * @param answerFile the file to send back when the run has ended, or empty
     */
    record Main(ByteBuffer input, Stdin stdin, List<String> arguments, Map<String, ByteBuffer> files, String answerFile)
            implements Task {
        private static final int TAG = 1;

        /** How the input reaches the program. */
        public enum Stdin {
            /** All at once. */
            PIPED,
            /** A line at a time, as at a terminal. A read after the last line ends the run. */
            TYPED,
            /** A line at a time, and then the input ends. */
            TYPED_THEN_CLOSED
        }

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).buffer(input).constant(stdin).list(arguments, (argument, to) -> to.text(argument));
            out.files(files).text(answerFile);
        }
    }

    /** Give a {@code Solver} each puzzle of this input, and print its answers. */
    record Solve(Format format, ByteBuffer input) implements Task {
        private static final int TAG = 2;

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).constant(format.layout()).constant(format.notation());
            out.text(format.unreachable()).board(format.goal()).buffer(input);
        }
    }

    /** Do another task, and log its search for this goal. The submission must have been given the hooks. */
    record Observe(Task task, Board goal, Extent extent) implements Task {
        private static final int TAG = 7;

        /** How much of the run is wanted. */
        public enum Extent {
            /** It ends as soon as the kind of search should show. */
            OPENING,
            /** It ends when the log is full. */
            START,
            /** It goes on, and is counted to its end. */
            WHOLE
        }

        @Override
        public void write(WireWriter out) {
            task.write(out.integer(TAG));
            out.board(goal).constant(extent);
        }
    }

    /** Do another task, and report the most that it keeps alive. The submission must have the allocation hooks. */
    record Measure(Task task) implements Task {
        private static final int TAG = 8;

        @Override
        public void write(WireWriter out) {
            task.write(out.integer(TAG));
        }
    }

    /** Ask an {@code OutputChecker} about an output. */
    record Check(String input, String answer, String output) implements Task {
        private static final int TAG = 5;

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).text(input).text(answer).text(output);
        }
    }

    /**
     * Find or run the instructor's unit tests.
     *
     * @param id JUnit's own for the test or the factory; empty to discover
     */
    record Unit(Action action, String id, long seed) implements Task {
        private static final int TAG = 6;

        /** What to do. */
        public enum Action {
            /** Report the tests and factories that the classes declare. This runs none of their code. */
            DISCOVER,
            /** Report the tests that one factory or parameterised method makes, and run none of them. */
            EXPAND,
            RUN
        }

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).constant(action).text(id).number(seed);
        }
    }
}
