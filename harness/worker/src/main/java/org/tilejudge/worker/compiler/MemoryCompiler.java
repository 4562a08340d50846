package org.tilejudge.worker.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.Compilation;
import org.tilejudge.worker.wire.Sources;

/** Runs javac on sources in memory, with annotation processing off and only the API on the class path. */
final class MemoryCompiler {

    /** {@code -g} names variables in the messages of NullPointerExceptions; inline concatenation links faster. */
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-nowarn", "-Xlint:none", "-implicit:none", "-XDstringConcat=inline");

    private static final String JAVA_UTIL =
            "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager jdkAndApi = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);

    Compilation compile(Sources sources) throws IOException {
        List<JavaFileObject> files = new ArrayList<>();
        sources.files()
                .forEach((path, text) ->
                        files.add(new SourceFile(path, UTF_8.decode(text).toString())));
        return compile(
                sources.withJavaUtil().isEmpty() ? files : withImports(files, sources.withJavaUtil()),
                sources,
                new ArrayList<>());
    }

    /** They go on a line that is there already, so that errors keep their line numbers. */
    private List<JavaFileObject> withImports(List<JavaFileObject> files, Set<String> paths) throws IOException {
        JavacTask task = (JavacTask) javac.getTask(Writer.nullWriter(), jdkAndApi, ignored -> {}, OPTIONS, null, files);
        List<JavaFileObject> imported = new ArrayList<>();
        try {
            for (CompilationUnitTree unit : task.parse()) {
                String text = unit.getSourceFile().getCharContent(true).toString();
                int start = unit.getPackage() == null
                        ? 0
                        : (int) Math.max(
                                0, Trees.instance(task).getSourcePositions().getEndPosition(unit, unit.getPackage()));
                String path = unit.getSourceFile().getName();
                imported.add(new SourceFile(
                        path,
                        paths.contains(path) ? text.substring(0, start) + JAVA_UTIL + text.substring(start) : text));
            }
        } catch (RuntimeException | StackOverflowError crash) {
            // The compile that follows meets the same fault, and reports it.
            return files;
        }
        return imported;
    }

    private Compilation compile(List<JavaFileObject> files, Sources request, List<String> tests) throws IOException {
        if (files.isEmpty()) {
            return new Compilation(Map.of(), List.of(), tests);
        }
        MemoryFiles output = new MemoryFiles(jdkAndApi, request);
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) javac.getTask(Writer.nullWriter(), output, diagnostics, OPTIONS, null, files);
        try {
            Iterable<? extends CompilationUnitTree> units = task.parse();
            List<JavaFileObject> kept =
                    request.kind() == Sources.Kind.TESTS ? files : submissionsOwn(units, files, tests);
            if (kept.size() < files.size()) {
                return compile(kept, request, tests);
            }
            // After a syntax error, the later phases only add errors that mislead.
            if (errors(diagnostics).isEmpty()) {
                task.generate();
            }
        } catch (RuntimeException | StackOverflowError | AssertionError crash) {
            Throwable cause = requireNonNullElse(crash.getCause(), crash);
            return Compilation.failure(
                    Message.of("worker.compiler-gave-up", cause.getClass().getSimpleName()));
        }
        List<Compilation.JavacError> errors = errors(diagnostics);
        return new Compilation(errors.isEmpty() ? output.classes() : Map.of(), errors, tests);
    }

    private static List<JavaFileObject> submissionsOwn(
            Iterable<? extends CompilationUnitTree> units, List<JavaFileObject> files, List<String> tests) {
        Set<String> leftOut = new HashSet<>();
        for (CompilationUnitTree unit : units) {
            String path = unit.getSourceFile().getName();
            if (SourceFilter.isOurs(unit)) {
                leftOut.add(path);
            } else if (SourceFilter.isUnitTest(unit)) {
                leftOut.add(path);
                tests.add(path);
            }
        }
        List<JavaFileObject> kept = new ArrayList<>(files);
        kept.removeIf(file -> leftOut.contains(file.getName()));
        return kept;
    }

    private static List<Compilation.JavacError> errors(DiagnosticCollector<JavaFileObject> diagnostics) {
        List<Compilation.JavacError> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(new Compilation.JavacError(
                        error.getSource() == null ? "" : error.getSource().getName(),
                        (int) Math.max(0, error.getLineNumber()),
                        (int) Math.max(0, error.getPosition()),
                        error.getCode(),
                        Message.verbatim(error.getMessage(Locale.ROOT))));
            }
        }
        return errors;
    }
}
