package org.tilejudge.judge.internal.program;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.judge.internal.sandbox.WorkerCache;

/** A compiler without workers, for tests that build and run nothing. */
final class TestBuilds implements AutoCloseable {
    final Javac javac;
    private final WorkerCache cache;

    TestBuilds() {
        try {
            cache = WorkerCache.open();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        javac = new Javac(cache);
    }

    static String program(String name, String statements) {
        return "public class " + name + " { public static void main(String[] args) { " + statements + " } }";
    }

    static Submission submission(Map<String, String> sources) {
        return new Submission("", Submission.Origin.LOOSE, sources, Map.of(), null);
    }

    ProgramBuilder builder(Submission submission, EntryPoint.Wanted wanted, ProvidedCode provided) throws IOException {
        return new ProgramBuilder(submission, wanted, provided, new Toolchain(javac));
    }

    @Override
    public void close() {
        javac.close();
        cache.close();
    }
}
