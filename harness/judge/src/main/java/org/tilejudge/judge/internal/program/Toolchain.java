package org.tilejudge.judge.internal.program;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.tilejudge.judge.Library;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.internal.bytecode.GuardedLibrary;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.judge.internal.sandbox.JudgeFaultException;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.message.Message;
import org.tilejudge.support.LruMap;
import org.tilejudge.worker.wire.Compilation;

/** The compiler, and the libraries that have been prepared for it. Any number of threads may share it. */
final class Toolchain {
    private static final int MOST_KEPT = 8;

    private final Javac javac;
    private final Map<Key, GuardedLibrary> libraries = new LruMap<>(MOST_KEPT);

    private record Key(List<Library> jars, Map<String, ByteBuffer> replacements) {}

    Toolchain(Javac javac) {
        this.javac = javac;
    }

    Javac javac() {
        return javac;
    }

    /** Returns the libraries, with these further classes of the instructor's. */
    synchronized GuardedLibrary library(ProvidedCode provided, Map<String, ByteBuffer> replacements)
            throws IOException {
        Key key = new Key(provided.libraries(), replacements);
        GuardedLibrary library = libraries.get(key);
        if (library == null) {
            Map<String, ByteBuffer> classes = new TreeMap<>(Libraries.classes(key.jars));
            classes.putAll(replacements);
            try {
                library = new GuardedLibrary(classes, Libraries.resources(key.jars));
            } catch (UnusableClassException e) {
                throw new JudgeFaultException(Message.of("program.library.unusable", e.reason()), e);
            }
            libraries.put(key, library);
        }
        return library;
    }

    /**
     * Compiles the instructor's solution or stubs, and the provided sources that they or these names need. No student
     * is at fault here.
     */
    Map<String, ByteBuffer> compileReference(
            Map<String, String> reference, ProvidedCode provided, Set<String> alsoNeeded) throws IOException {
        SourceSet own = new SourceSet(reference);
        Set<String> needed = new HashSet<>(alsoNeeded);
        needed.addAll(own.words());
        SourceSet all = new SourceGraph(own.without(new SourceSet(provided.sources()).types())
                        .and(SubmissionCompiler.PROVIDED, provided.sources()))
                .neededFor(needed);
        Compilation compiled =
                javac.compile(all.texts(), Set.of(), library(provided, Map.of()).byName());
        if (!compiled.errors().isEmpty()) {
            throw instructorsFault(compiled, all.texts());
        }
        return compiled.classes();
    }

    static JudgeFaultException instructorsFault(Compilation compiled, Map<String, String> sources) {
        return new JudgeFaultException(
                Message.of("program.instructors-code", CompilerErrors.describe(compiled.errors(), sources)));
    }
}
