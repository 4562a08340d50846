package org.tilejudge.worker.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.List;
import org.tilejudge.worker.wire.Sources;

/** Tells the sources that came along with a submission from the submission itself. */
final class SourceFilter {

    private static final List<String> TEST_LIBRARIES = List.of("org.junit.", "junit.", "org.testng.");

    private SourceFilter() {}

    static boolean isOurs(CompilationUnitTree unit) {
        return Sources.COPIED_PACKAGES.contains(String.valueOf(unit.getPackageName()));
    }

    /** An import alone doesn't make a test: IDEs leave stray ones in solvers. */
    static boolean isUnitTest(CompilationUnitTree unit) {
        boolean importsLibrary = false;
        for (ImportTree anImport : unit.getImports()) {
            for (String library : TEST_LIBRARIES) {
                importsLibrary |= anImport.getQualifiedIdentifier().toString().startsWith(library);
            }
        }
        boolean amongTests = ("/" + unit.getSourceFile().getName()).matches("(?i).*/tests?/.*");
        return importsLibrary && (amongTests || unit.getTypeDecls().stream().anyMatch(SourceFilter::hasTests));
    }

    private static boolean hasTests(Tree tree) {
        if (tree instanceof ClassTree type) {
            return String.valueOf(type.getExtendsClause()).endsWith("TestCase")
                    || type.getMembers().stream().anyMatch(SourceFilter::hasTests);
        }
        return tree instanceof MethodTree method
                && method.getModifiers().getAnnotations().stream().anyMatch(SourceFilter::marksTest);
    }

    private static boolean marksTest(AnnotationTree annotation) {
        return annotation.getAnnotationType().toString().contains("Test");
    }
}
