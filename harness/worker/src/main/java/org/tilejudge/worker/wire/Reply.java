package org.tilejudge.worker.wire;

import java.io.IOException;
import java.io.StreamCorruptedException;
import java.nio.ByteBuffer;

/** What a worker tells the judge. */
public sealed interface Reply extends WireMessage {

    /** Reads a reply. */
    static Reply read(WireReader in) throws IOException {
        int tag = in.integer();
        return switch (tag) {
            case Ready.TAG -> new Ready();
            case Output.TAG -> new Output(in.constant(Output.Stream.values()), ByteBuffer.wrap(in.bytes()));
            case NextCall.TAG -> new NextCall();
            case Heartbeat.TAG -> new Heartbeat(Usage.read(in));
            case Done.TAG -> new Done(Ending.read(in), Usage.read(in), in.constant(Done.WorkerState.values()));
            case Observed.TAG -> new Observed(Observation.read(in));
            default -> throw new StreamCorruptedException("no reply has the tag " + tag);
        };
    }

    /** The worker has booted. */
    record Ready() implements Reply {
        private static final int TAG = 1;

        @Override
        public void write(WireWriter out) {
            out.integer(TAG);
        }
    }

    /** A piece of what the submission printed. */
    record Output(Stream stream, ByteBuffer bytes) implements Reply {
        private static final int TAG = 2;

        /** Where it printed. */
        public enum Stream {
            STDOUT,
            STDERR,
            /** The file that a {@link Task.Main} asks for. One that is empty comes as one empty piece. */
            ANSWER_FILE
        }

        @Override
        public void write(WireWriter out) {
            out.integer(TAG).constant(stream).buffer(bytes);
        }
    }

    /** The driver is about to call {@code main} or hand over a board, so that the judge knows where a worker died. */
    record NextCall() implements Reply {
        private static final int TAG = 3;

        @Override
        public void write(WireWriter out) {
            out.integer(TAG);
        }
    }

    /** The run goes on. The last heartbeat is all that is known of a run whose heap ran out. */
    record Heartbeat(Usage usage) implements Reply {
        private static final int TAG = 4;

        @Override
        public void write(WireWriter out) {
            usage.write(out.integer(TAG));
        }
    }

    /** The worker has something to tell of the run, beside its output. */
    record Observed(Observation observation) implements Reply {
        private static final int TAG = 6;

        @Override
        public void write(WireWriter out) {
            observation.write(out.integer(TAG));
        }
    }

    /** The run is over. */
    record Done(Ending ending, Usage usage, WorkerState workerState) implements Reply {
        private static final int TAG = 5;

        /** Whether the worker can take another run. */
        public enum WorkerState {
            CLEAN,
            SPENT
        }

        @Override
        public void write(WireWriter out) {
            ending.write(out.integer(TAG));
            usage.write(out);
            out.constant(workerState);
        }
    }
}
