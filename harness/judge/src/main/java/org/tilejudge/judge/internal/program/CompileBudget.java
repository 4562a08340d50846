package org.tilejudge.judge.internal.program;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Compilation;

/** Bounds one build's search for a part that compiles, since a submission with errors is tried in many parts. */
final class CompileBudget {
    static final Duration USUAL = Duration.ofSeconds(30);

    private final Javac javac;
    private final Duration most;
    private final Set<Javac.Timed> charged = Collections.newSetFromMap(new IdentityHashMap<>());
    private Duration spent = Duration.ZERO;

    CompileBudget(Javac javac, Duration most) {
        this.javac = javac;
        this.most = most;
    }

    /** What an earlier job compiled is charged again, so that the order of jobs decides nothing. */
    Compilation compile(Map<String, String> sources, Map<String, ByteBuffer> classPath) throws IOException {
        if (spent.compareTo(most) >= 0) {
            return Compilation.failure(Message.of("program.compile.budget", Texts.seconds(most)));
        }
        Javac.Timed timed = javac.timed(sources, Set.of(), classPath);
        if (charged.add(timed)) {
            spent = spent.plus(timed.cpu());
        }
        return timed.compilation();
    }
}
