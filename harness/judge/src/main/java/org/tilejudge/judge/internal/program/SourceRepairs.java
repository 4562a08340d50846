package org.tilejudge.judge.internal.program;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tilejudge.message.Message;
import org.tilejudge.support.JavaSource;
import org.tilejudge.worker.wire.Compilation.JavacError;

/**
 * Mends the errors that can't change what a program does: an unused import of something missing, and the name of a
 * compact source file. Every line keeps its number.
 */
final class SourceRepairs {
    /** javac stops at 100 errors, and at a syntax error, so one round may not show all. */
    private static final int MOST_ROUNDS = 4;

    private static final String UNKNOWN_NAME = "compiler.err.cant.resolve";

    private final Map<String, String> written;
    private final List<String> imports = new ArrayList<>();

    /** The errors of imports that were left out although only the compiler can tell whether they are used. */
    private final List<JavacError> onTrial = new ArrayList<>();

    private Map<String, String> texts;
    private int rounds;

    SourceRepairs(Map<String, String> written) {
        this.written = written;
        this.texts = written;
    }

    Map<String, String> texts() {
        return texts;
    }

    /** Takes the errors of the present {@link #texts}, and tells whether it changed those. */
    boolean mend(List<JavacError> errors) {
        if (++rounds > MOST_ROUNDS) {
            return false;
        }
        Map<String, String> before = texts;
        texts = new TreeMap<>(before);
        errors.stream()
                .filter(error -> before.containsKey(error.file()))
                .collect(groupingBy(JavacError::file, TreeMap::new, toList()))
                .forEach((path, own) -> texts.put(path, mended(path, requireNonNull(before.get(path)), own)));
        return !texts.equals(before);
    }

    /** Describes the errors that remain, behind those of the imports that turned out to be needed. */
    Message describe(List<JavacError> errors) {
        Stream<JavacError> needed = onTrial.stream()
                .filter(tried -> errors.stream()
                        .anyMatch(error -> error.file().equals(tried.file())
                                && error.code().startsWith(UNKNOWN_NAME)));
        return CompilerErrors.describe(Stream.concat(needed, errors.stream()).toList(), written);
    }

    List<Message> remarks() {
        return Remarks.listing("program.left-out.imports", imports);
    }

    private String mended(String path, String text, List<JavacError> errors) {
        if (errors.stream().anyMatch(error -> error.code().equals(CompactSource.BAD_NAME))) {
            return CompactSource.inClass(path, text);
        }
        JavaSource source = new JavaSource(text);
        List<JavaSource.Import> unused = source.unusedImports();
        List<JavaSource.Import> unwanted = new ArrayList<>();
        for (JavaSource.Import each : source.imports()) {
            List<JavacError> own = errors.stream()
                    .filter(error -> each.start() <= error.offset() && error.offset() < each.end())
                    .limit(1)
                    .toList();
            // Without an import whose name is used, that name could come to mean another class.
            if (!own.isEmpty() && (each.singleType().isEmpty() || unused.contains(each))) {
                unwanted.add(each);
                imports.add(each.name() + " (" + path + ")");
                onTrial.addAll(each.singleType().isEmpty() ? own : List.of());
            }
        }
        return source.withoutImports(unwanted);
    }
}
