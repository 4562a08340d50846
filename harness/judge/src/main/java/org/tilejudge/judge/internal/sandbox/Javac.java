package org.tilejudge.judge.internal.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.support.LruMap;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Compilation;
import org.tilejudge.worker.wire.Sources;

/**
 * The judge's end of the compiler. A source that exhausts it fails to compile, and the next one gets a new compiler.
 */
public final class Javac implements AutoCloseable {

    /** Processor time, so that load decides nothing. The largest honest submission takes a fraction of it. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final int MOST_REPLY_BYTES = 64 << 20;
    private static final String SIMPLIFY = "; simplify the most deeply nested generic calls, lambdas or finally blocks";

    private final Cache cache;
    /** Each part of an assignment is a job of its own, on the same sources. */
    private final Map<Map<String, String>, Compilation> recent =
            new LruMap<>(2 * Runtime.getRuntime().availableProcessors());

    private volatile @Nullable Child child;

    /** Starts nothing yet. */
    public Javac(Cache cache) {
        this.cache = cache;
    }

    /** Starts the compiler, unless it runs. */
    public synchronized void prepare() throws IOException {
        running();
    }

    /** Compiles sources, given by their paths. */
    public synchronized Compilation compile(Map<String, String> sources) throws IOException {
        Compilation compilation = recent.get(sources);
        if (compilation == null) {
            compilation = compileAnew(sources);
            recent.put(sources, compilation);
        }
        return compilation;
    }

    private Compilation compileAnew(Map<String, String> sources) throws IOException {
        Map<String, ByteBuffer> files = new TreeMap<>();
        sources.forEach((path, text) -> files.put(path, ByteBuffer.wrap(text.getBytes(UTF_8))));
        Child compiler = running();
        Deadline deadline = new Deadline(compiler);
        Ticker ticker = new Ticker(deadline::tick);
        try (ticker) {
            compiler.send(new Sources(files));
            return compiler.receive(Compilation::read);
        } catch (IOException e) {
            child = null;
            try (compiler) {
                return failure(deadline, compiler.exit());
            }
        }
    }

    @Override
    public void close() {
        Child compiler = child;
        if (compiler != null) {
            compiler.close();
            cache.train(Jvm.compiler());
        }
    }

    private Child running() throws IOException {
        Child compiler = child;
        if (compiler == null || !compiler.isAlive()) {
            if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
                throw new IOException("the Java at " + Jvm.HOME + " has no compiler; install a JDK, 17 or later");
            }
            compiler = new Child(cache.command(Jvm.compiler()), MOST_REPLY_BYTES);
            child = compiler;
        }
        return compiler;
    }

    private static Compilation failure(Deadline deadline, Child.Exit exit) throws IOException {
        if (deadline.passed) {
            return Compilation.failure("the compiler was still busy after " + Texts.seconds(PATIENCE) + SIMPLIFY);
        }
        if (exit.ranOutOfMemory()) {
            return Compilation.failure(
                    "the compiler ran out of its " + Jvm.compiler().heap() + SIMPLIFY);
        }
        throw new IOException("the compiler died: " + exit.describe());
    }

    private static final class Deadline {
        private final Child compiler;
        private @Nullable Duration end;
        private volatile boolean passed;

        Deadline(Child compiler) {
            this.compiler = compiler;
        }

        void tick() {
            Duration cpu = compiler.cpu();
            if (end == null) {
                end = cpu.plus(PATIENCE);
            } else if (cpu.compareTo(end) > 0) {
                passed = true;
                compiler.kill();
            }
        }
    }
}
