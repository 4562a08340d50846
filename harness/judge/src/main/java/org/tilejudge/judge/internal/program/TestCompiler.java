package org.tilejudge.judge.internal.program;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;
import org.tilejudge.support.JavaSource;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Compilation;
import org.tilejudge.worker.wire.Sources;

/** Compiles an instructor's unit tests. */
record TestCompiler(Javac javac, Map<String, String> sources) {
    /**
     * A class of a submission's with one of these names, or an annotation's, would stand for the real one in the tests.
     */
    private static final Set<String> NEVER_SHADOWED = Set.of(
            "Assertions",
            "Assumptions",
            "Arguments",
            "DynamicTest",
            "DynamicContainer",
            "Object",
            "String",
            "Integer",
            "Long",
            "Double",
            "Boolean",
            "Math",
            "System");

    private static final Pattern ANNOTATION = Pattern.compile("@\\s*(\\w+)");
    private static final Pattern SYNTAX_ERROR =
            Pattern.compile("compiler\\.err\\.(expected|illegal|premature|unclosed|not\\.stmt).*");
    private static final Pattern SYMBOL = Pattern.compile("(?s).*symbol:\\s*([^\n]*).*");
    private static final int MOST_ROUNDS = 20;

    /** The tests' classes, and what they call that isn't there. */
    record Tests(Map<String, ByteBuffer> classes, List<String> lacking) {}

    /** Any error here is the instructor's. */
    Tests againstReference(Map<String, ByteBuffer> classPath) throws IOException {
        Compilation compiled = javac.compileAgainst(sources, classPath, Sources.Kind.TESTS);
        if (!compiled.errors().isEmpty()) {
            throw Toolchain.instructorsFault(compiled, sources);
        }
        return new Tests(compiled.classes(), List.of());
    }

    /** A method of the tests that doesn't fit the submission gets a body that fails, so that the others still run. */
    Tests againstSubmission(Map<String, ByteBuffer> classes) throws CompileError, IOException {
        Map<String, ByteBuffer> classPath = new TreeMap<>(classes);
        Set<String> reserved = new HashSet<>(NEVER_SHADOWED);
        sources.values()
                .forEach(text -> ANNOTATION.matcher(text).results().forEach(found -> reserved.add(found.group(1))));
        Set<String> packages = sources.values().stream()
                .map(text -> new JavaSource(text).packagePrefix())
                .collect(toSet());
        packages.forEach(prefix -> reserved.forEach(name -> classPath.remove(prefix + name)));
        Map<String, String> mended = new TreeMap<>(sources);
        Set<String> lacking = new TreeSet<>();
        Compilation compiled = javac.compileAgainst(mended, classPath, Sources.Kind.TESTS);
        for (int round = 0; !compiled.errors().isEmpty(); round++) {
            if (round == MOST_ROUNDS || compiled.errors().stream().anyMatch(TestCompiler::isNoMisfit)) {
                throw Toolchain.instructorsFault(compiled, sources);
            }
            for (Compilation.JavacError error : compiled.errors()) {
                lacking.add(mend(error, mended));
            }
            compiled = javac.compileAgainst(mended, classPath, Sources.Kind.TESTS);
        }
        return new Tests(compiled.classes(), List.copyOf(lacking));
    }

    private static boolean isNoMisfit(Compilation.JavacError error) {
        return error.line() == 0
                || SYNTAX_ERROR.matcher(error.code()).matches()
                || error.message().english().matches("package (org\\.|junit\\.).*");
    }

    /** Returns what was wanted. No line of the tests is quoted, since they may be hidden. */
    private static String mend(Compilation.JavacError error, Map<String, String> texts) throws CompileError {
        String wanted = Texts.clip(
                SYMBOL.matcher(error.message().english()).replaceFirst("$1").replaceAll("[\\s\"\\\\]+", " "), 200);
        String text = requireNonNull(texts.get(error.file()));
        texts.put(
                error.file(),
                new JavaSource(text)
                        .withBodyAt(error.line(), "throw new NoSuchMethodError(\"" + wanted + "\");")
                        .orElseThrow(() -> new CompileError(Message.of(Reasons.LACKING, wanted))));
        return wanted;
    }
}
