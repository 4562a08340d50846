package org.tilejudge.worker.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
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
import org.tilejudge.worker.wire.Compilation;
import org.tilejudge.worker.wire.Sources;

/** Runs javac on sources in memory, with annotation processing off and only the API on the class path. */
final class MemoryCompiler {

    /** {@code -g} names variables in the messages of NullPointerExceptions; inline concatenation links faster. */
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-nowarn", "-Xlint:none", "-implicit:none", "-XDstringConcat=inline");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager jdkAndApi = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);

    Compilation compile(Sources sources) throws IOException {
        List<JavaFileObject> files = new ArrayList<>();
        sources.files()
                .forEach((path, text) ->
                        files.add(new SourceFile(path, UTF_8.decode(text).toString())));
        return compile(files, new ArrayList<>());
    }

    private Compilation compile(List<JavaFileObject> files, List<String> tests) throws IOException {
        if (files.isEmpty()) {
            return new Compilation(Map.of(), List.of(), tests);
        }
        MemoryFiles output = new MemoryFiles(jdkAndApi);
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) javac.getTask(Writer.nullWriter(), output, diagnostics, OPTIONS, null, files);
        try {
            List<JavaFileObject> kept = withoutBystanders(task.parse(), files, tests);
            if (kept.size() < files.size()) {
                return compile(kept, tests);
            }
            // After a syntax error, the later phases only add errors that mislead.
            if (errors(diagnostics).isEmpty()) {
                task.generate();
            }
        } catch (RuntimeException | StackOverflowError | AssertionError crash) {
            Throwable cause = requireNonNullElse(crash.getCause(), crash);
            return Compilation.failure("the compiler gave up with "
                    + cause.getClass().getSimpleName() + "; simplify the most deeply nested expression or statement");
        }
        List<Compilation.Complaint> errors = errors(diagnostics);
        return new Compilation(errors.isEmpty() ? output.classes() : Map.of(), errors, tests);
    }

    private static List<JavaFileObject> withoutBystanders(
            Iterable<? extends CompilationUnitTree> units, List<JavaFileObject> files, List<String> tests) {
        Set<String> leftOut = new HashSet<>();
        for (CompilationUnitTree unit : units) {
            String path = unit.getSourceFile().getName();
            if (Bystanders.isOurs(unit)) {
                leftOut.add(path);
            } else if (Bystanders.isUnitTest(unit)) {
                leftOut.add(path);
                tests.add(path);
            }
        }
        List<JavaFileObject> kept = new ArrayList<>(files);
        kept.removeIf(file -> leftOut.contains(file.getName()));
        return kept;
    }

    private static List<Compilation.Complaint> errors(DiagnosticCollector<JavaFileObject> diagnostics) {
        List<Compilation.Complaint> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(new Compilation.Complaint(
                        error.getSource() == null ? "" : error.getSource().getName(),
                        (int) Math.max(0, error.getLineNumber()),
                        error.getCode(),
                        error.getMessage(Locale.ROOT)));
            }
        }
        return errors;
    }
}
