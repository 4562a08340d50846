package org.tilejudge.worker.wire;

import java.io.IOException;
import java.io.StreamCorruptedException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Letters;
import org.tilejudge.message.Message;
import org.tilejudge.worker.steps.StepProfile;

/** What a worker reports beside a run's output: of the boards of a {@link Batch}, its steps, or what it reads. */
public sealed interface Observation extends WireMessage {

    /** Reads an observation. */
    static Observation read(WireReader in) throws IOException {
        int tag = in.integer();
        return switch (tag) {
            case Solved.TAG -> new Solved(Solved.moves(in), Duration.ofNanos(in.number()), Nodes.read(in), in.number());
            case StepReport.TAG -> StepReport.read(in);
            case Estimated.TAG -> new Estimated(in.integer());
            case Event.TAG -> new Event(in.constant(Event.Kind.values()), in.board(), in.integer(), in.integer());
            case Totals.TAG -> new Totals(in.list(Round::read), in.list(WireReader::number));
            case Checked.TAG -> new Checked(in.integer() == 0 ? null : in.text());
            case FoundTest.TAG ->
                new FoundTest(in.text(), in.text(), in.text(), in.integer() != 0, Duration.ofNanos(in.number()));
            case Tested.TAG -> new Tested(in.constant(Tested.Outcome.values()), in.message());
            case OnBoard.TAG -> new OnBoard(in.text());
            case LineRead.TAG -> new LineRead(in.integer());
            case FileUsed.TAG -> new FileUsed(in.text(), in.constant(FileUsed.Use.values()));
            case Searched.TAG -> new Searched(SearchLog.read(in));
            default -> throw new StreamCorruptedException("no observation has the tag " + tag);
        };
    }

    /** Tells whether the driver is done with a board. */
    default boolean endsBoard() {
        return this instanceof Solved || this instanceof Estimated;
    }

    /**
     * What a {@code Solver} returned. Time and nodes are zero where nobody listened, and steps where nobody counted.
     */
    record Solved(Optional<List<Move>> moves, Duration cpu, Nodes nodes, long steps) implements Observation {
        private static final int TAG = 1;
        private static final String UNREACHABLE = "-";

        @Override
        public void write(WireWriter out) {
            out.integer(TAG)
                    .text(moves.isPresent() ? Letters.write(moves.get()) : UNREACHABLE)
                    .number(cpu.toNanos());
            nodes.write(out);
            out.number(steps);
        }

        private static Optional<List<Move>> moves(WireReader in) throws IOException {
            String letters = in.text();
            try {
                return letters.equals(UNREACHABLE) ? Optional.empty() : Optional.of(Letters.read(letters));
            } catch (IllegalArgumentException e) {
                throw new IOException("a message holds no moves where they belong", e);
            }
        }
    }

    /**
     * The steps of a counted run, sent when it has ended.
     *
     * @param cold whether the JDK did something for the first time
     */
    record StepReport(long steps, boolean cold, Map<StepProfile.Place, Long> places) implements Observation {
        private static final int TAG = 5;

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).number(steps).integer(cold ? 1 : 0).list(places.entrySet(), (share, to) -> {
                StepProfile.Place place = share.getKey();
                to.text(place.className())
                        .text(place.method())
                        .text(place.file())
                        .integer(place.line())
                        .text(place.callee())
                        .number(share.getValue());
            });
        }

        private static StepReport read(WireReader in) throws IOException {
            long steps = in.number();
            boolean cold = in.integer() != 0;
            Map<StepProfile.Place, Long> places = new HashMap<>();
            in.list(share -> places.merge(
                    new StepProfile.Place(share.text(), share.text(), share.text(), share.integer(), share.text()),
                    share.number(),
                    Long::sum));
            return new StepReport(steps, cold, places);
        }
    }

    /** What a {@code Heuristic} returned. */
    record Estimated(int estimate) implements Observation {
        private static final int TAG = 2;

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).integer(estimate);
        }
    }

    /** What an {@code OutputChecker} found wrong, or {@code null}. */
    record Checked(@Nullable String fault) implements Observation {
        private static final int TAG = 6;

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).integer(fault == null ? 0 : 1);
            if (fault != null) {
                out.text(fault);
            }
        }
    }

    /**
     * A unit test, or a factory of them.
     *
     * @param method its class's simple name, a dot and its method's name
     * @param time the limit that it has of its own, or zero
     */
    record FoundTest(String id, String name, String method, boolean isFactory, Duration time) implements Observation {
        private static final int TAG = 7;

        @Override
        public void write(WireWriter out) {
            out.integer(TAG)
                    .text(id)
                    .text(name)
                    .text(method)
                    .integer(isFactory ? 1 : 0)
                    .number(time.toNanos());
        }
    }

    /** JUnit has come to the end of a test, or of a factory. */
    record Tested(Outcome outcome, Message failure) implements Observation {
        private static final int TAG = 8;

        /** What became of it. */
        public enum Outcome {
            PASSED,
            FAILED,
            /** It asks for steps, which this worker can't count. */
            NEEDS_STEPS
        }

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).constant(outcome).message(failure);
        }
    }

    /** A unit test turns to a board, or is done with it if that is empty. */
    record OnBoard(String board) implements Observation {
        private static final int TAG = 9;

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).text(board);
        }
    }

    /** A program is about to get a typed line, or the start of piped input, and has printed this much so far. */
    record LineRead(int stdoutBytes) implements Observation {
        private static final int TAG = 10;

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).integer(stdoutBytes);
        }
    }

    /**
     * A program has used a file in this way for the first time.
     *
     * @param path from the test's folder, normalised and with slashes
     */
    record FileUsed(String path, Use use) implements Observation {
        private static final int TAG = 11;

        /** What it did. */
        public enum Use {
            READ,
            /** It opened the file or asked about it, and there was none. */
            MISSING,
            WRITTEN
        }

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).text(path).constant(use);
        }
    }

    /** What an observed run has done so far. A later one takes its place. */
    record Searched(SearchLog log) implements Observation {
        private static final int TAG = 12;

        @Override
        public void write(WireWriter out) {
            log.write(out.integer(TAG));
        }
    }

    /** One call of a listener. */
    record Event(Kind kind, Board board, int depth, int f) implements Observation {
        private static final int TAG = 3;

        /** The listener's methods. A round's event holds the start, and its limit as f. */
        public enum Kind {
            ROUND,
            GENERATED,
            EXPANDED,
            PRUNED
        }

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).constant(kind).board(board).integer(depth).integer(f);
        }
    }

    /** A traced search's nodes by round, and those that it generated at each depth from 0. */
    record Totals(List<Round> rounds, List<Long> byDepth) implements Observation {
        private static final int TAG = 4;

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).list(rounds, Round::write).list(byDepth, (count, to) -> to.number(count));
        }
    }

    /** One round of a deepening search. */
    record Round(int limit, Nodes nodes) {
        private static Round read(WireReader in) throws IOException {
            return new Round(in.integer(), Nodes.read(in));
        }

        private void write(WireWriter out) {
            nodes.write(out.integer(limit));
        }
    }
}
