package org.tilejudge.judge.internal.sandbox;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;
import org.tilejudge.support.LruMap;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Compilation;
import org.tilejudge.worker.wire.CompilerReply;
import org.tilejudge.worker.wire.Sources;

/**
 * Starts the compiler process and sends it sources. A source that exhausts it fails to compile, and the next one gets a
 * new compiler.
 */
public final class Javac implements AutoCloseable {

    /** Processor time, so that load decides nothing. The largest honest submission takes a fraction of it. */
    private static final Duration MOST_CPU = Duration.ofSeconds(10);

    private static final int MOST_HELD = 32;
    private static final int MOST_REPLY_BYTES = 64 << 20;
    private static final Message SIMPLIFY = Message.of("sandbox.compiler.simplify");

    private final WorkerCache cache;
    /** A submission's sources are compiled once for all its jobs, for as long as anybody holds them. */
    private final Map<Map<String, String>, Map<Setting, Timed>> compiled = new WeakHashMap<>();

    /** Over a queue each job brings a copy of its own, so the last few are held here. */
    private final Set<Map<String, String>> held = Collections.newSetFromMap(new LruMap<>(MOST_HELD));

    private final Map<Sources, Compilation> callers = new LruMap<>(MOST_HELD);
    private int compilations;

    private volatile @Nullable ChildJvm child;

    private record Setting(Set<String> withJavaUtil, Map<String, ByteBuffer> classPath) {}

    /** A compilation, and the processor time that it took when it was made. */
    public record Timed(Compilation compilation, Duration cpu) {}

    /** Starts nothing yet. */
    public Javac(WorkerCache cache) {
        this.cache = cache;
    }

    /** Starts the compiler, unless it runs. */
    public synchronized void prepare() throws IOException {
        running();
    }

    /** Compiles sources, given by their paths. Some of them may have {@code java.util} imported for them. */
    public Compilation compile(Map<String, String> sources, Set<String> withJavaUtil, Map<String, ByteBuffer> classPath)
            throws IOException {
        return timed(sources, withJavaUtil, classPath).compilation;
    }

    /** Compiles as {@link #compile} does. The same request gets the same object, for as long as that is kept. */
    public synchronized Timed timed(
            Map<String, String> sources, Set<String> withJavaUtil, Map<String, ByteBuffer> classPath)
            throws IOException {
        held.add(sources);
        Map<Setting, Timed> known = compiled.computeIfAbsent(sources, first -> new HashMap<>());
        Setting setting = new Setting(withJavaUtil, classPath);
        Timed timed = known.get(setting);
        if (timed == null) {
            timed = compileAnew(Sources.of(sources, withJavaUtil, classPath, Sources.Kind.SUBMISSION));
            known.put(setting, timed);
        }
        return timed;
    }

    /** Compiles the instructor's sources or ours, which call classes that are given by binary name. */
    public synchronized Compilation compileAgainst(
            Map<String, String> sources, Map<String, ByteBuffer> classes, Sources.Kind kind) throws IOException {
        Sources request = Sources.of(sources, Set.of(), classes, kind);
        Compilation compilation = callers.get(request);
        if (compilation == null) {
            compilation = compileAnew(request).compilation;
            callers.put(request, compilation);
        }
        return compilation;
    }

    /** Returns how often the compiler has run. */
    public synchronized int compilations() {
        return compilations;
    }

    private Timed compileAnew(Sources sources) throws IOException {
        compilations++;
        ChildJvm compiler = running();
        SilenceLimit silence = new SilenceLimit(compiler);
        CompilerReply reply = new CompilerReply(Duration.ZERO, null);
        try (silence) {
            compiler.send(sources);
            while (reply.compilation() == null && reply.cpu().compareTo(MOST_CPU) <= 0) {
                reply = compiler.receive(CompilerReply::read);
                silence.heard();
            }
        } catch (IOException e) {
            child = null;
            try (compiler) {
                return new Timed(failure(compiler.exit()), reply.cpu());
            }
        }
        Compilation compilation = reply.compilation();
        if (compilation == null) {
            child = null;
            compiler.close();
            compilation = Compilation.failure(Message.of("sandbox.compiler.out-of-time", Texts.seconds(MOST_CPU))
                    .and(SIMPLIFY));
        }
        return new Timed(compilation, reply.cpu());
    }

    @Override
    public void close() {
        ChildJvm compiler = child;
        if (compiler != null) {
            compiler.close();
            cache.train(Jvm.compiler());
        }
    }

    private ChildJvm running() throws IOException {
        ChildJvm compiler = child;
        if (compiler == null || !compiler.isAlive()) {
            if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
                throw new JudgeFaultException(Message.of("sandbox.compiler.missing", Jvm.HOME));
            }
            compiler = new ChildJvm(cache.command(Jvm.compiler()), MOST_REPLY_BYTES);
            child = compiler;
        }
        return compiler;
    }

    private static Compilation failure(ChildJvm.Termination exit) throws IOException {
        if (exit.ranOutOfMemory()) {
            return Compilation.failure(
                    Message.of("sandbox.compiler.out-of-memory", Jvm.compiler().heap())
                            .and(SIMPLIFY));
        }
        throw new JudgeFaultException(Message.of("sandbox.compiler.died", exit.description()));
    }
}
