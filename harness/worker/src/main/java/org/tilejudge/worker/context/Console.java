package org.tilejudge.worker.context;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import org.tilejudge.worker.wire.Outbox;
import org.tilejudge.worker.wire.Reply;

/** A run's standard streams. They never touch the process's own, so closing them harms nothing. */
public final class Console {

    /** Debug text beyond this is dropped, and never fails a test. */
    private static final int MOST_STDERR_BYTES = 16 * 1024;

    private final OutputForwarder stdout;
    private final OutputForwarder stderr;
    private volatile BufferInput stdin;
    private volatile boolean stdoutReserved;

    Console(ByteBuffer input, long outputBytes, Outbox outbox, Runnable onOverflow) {
        stdin = new BufferInput(input);
        stdout = new OutputForwarder(Reply.Output.Stream.STDOUT, outputBytes, outbox, onOverflow);
        stderr = new OutputForwarder(Reply.Output.Stream.STDERR, MOST_STDERR_BYTES, outbox, () -> {});
    }

    /** Returns stdin. */
    public InputStream stdin() {
        return stdin;
    }

    /** Takes stdin for the driver alone: the submission finds it empty. */
    public InputStream reserveStdin() {
        return stdin.takeRest();
    }

    /** Returns stdout, whatever the submission has done to {@code System.out}. */
    public OutputStream stdout() {
        return stdoutReserved ? stderr : stdout;
    }

    /** Takes stdout for the driver alone: what the submission prints there goes to stderr. */
    public OutputStream reserveStdout() {
        stdoutReserved = true;
        System.setOut(System.err);
        return stdout;
    }

    /** Drops what goes to {@code System.out}, where answers don't travel that way. */
    public void muteStdout() {
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    }

    /** Returns stderr, whatever the submission has done to {@code System.err}. */
    public OutputStream stderr() {
        return stderr;
    }

    /** Sends what has been printed and not yet sent. */
    public void drain() {
        stdout.drain();
        stderr.drain();
    }

    void readFrom(ProgramInput input) {
        stdin = input;
        System.setIn(input);
    }

    long stdoutBytes() {
        return stdout.taken();
    }

    void install() {
        System.setIn(stdin);
        System.setOut(new PrintStream(stdout, false, UTF_8));
        System.setErr(new PrintStream(stderr, false, UTF_8));
    }

    void seal() {
        stdout.seal();
        stderr.seal();
    }

    boolean wasReadPastEnd() {
        return stdin.wasReadPastEnd();
    }
}
