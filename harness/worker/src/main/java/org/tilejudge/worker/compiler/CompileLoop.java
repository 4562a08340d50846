package org.tilejudge.worker.compiler;

import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Set;
import org.tilejudge.worker.wire.Inbox;
import org.tilejudge.worker.wire.Outbox;
import org.tilejudge.worker.wire.Sources;

/** Compiles one submission after another until the judge is gone. */
public final class CompileLoop {

    private CompileLoop() {}

    /** Never returns. */
    public static void serve() throws IOException, InterruptedException {
        Inbox<Sources> inbox = Inbox.open(Sources::read);
        CompileClock clock = CompileClock.open(new Outbox(new FileOutputStream(FileDescriptor.out)));
        MemoryCompiler compiler = new MemoryCompiler();
        while (true) {
            Sources sources = inbox.take();
            clock.start();
            clock.finish(compiler.compile(sources));
        }
    }

    /** Compiles a sample that uses most of the language. */
    public static void train() throws IOException {
        try (InputStream sample = requireNonNull(CompileLoop.class.getResourceAsStream("Sample.java.txt"))) {
            Sources sources = new Sources(
                    Map.of("Sample.java", ByteBuffer.wrap(sample.readAllBytes())),
                    Set.of(),
                    Map.of(),
                    Sources.Kind.SUBMISSION);
            CompileClock clock = CompileClock.open(new Outbox(OutputStream.nullOutputStream()));
            clock.start();
            clock.finish(new MemoryCompiler().compile(sources));
        }
    }
}
