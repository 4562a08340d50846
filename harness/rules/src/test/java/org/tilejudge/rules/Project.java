package org.tilejudge.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.tilejudge.api.Solver;

/** A few sources for a test to compile. Each gets its package and imports on line 1, so lines count as written. */
final class Project {

    static final String SOLVE = "public Optional<List<Move>> solve(Board start, Board goal)";
    static final String GIVE_UP = SOLVE + " { return Optional.empty(); }";

    private static final String IMPORTS =
            "import java.io.*; import java.util.*; import java.util.function.*; import org.tilejudge.api.*; ";
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    /** Shared, because opening the JDK's classes is most of the cost of a small compilation. */
    private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);

    private final Path folder;
    private final List<JavaFileObject> sources = new ArrayList<>();

    Project(Path folder) {
        this.folder = folder;
    }

    /** Adds {@code solver.MySolver}, whose method has these statements on line 1 and these members from line 2 on. */
    Project withSolver(String statements, String members) {
        return with(
                "solver.MySolver",
                "public class MySolver implements Solver { " + SOLVE + " { try { " + statements
                        + " } catch (Exception e) { } return Optional.empty(); }\n" + members + "}");
    }

    Project with(String className, String body) {
        int dot = className.lastIndexOf('.');
        return withFile(className, (dot < 0 ? "" : "package " + className.substring(0, dot) + "; ") + IMPORTS + body);
    }

    Project withFile(String className, String text) {
        URI name = URI.create("string:///" + className.replace('.', '/') + ".java");
        sources.add(new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        });
        return this;
    }

    Path compile(String... extraOptions) {
        try {
            Path classes = Files.createTempDirectory(folder, "my classes");
            Path api = Path.of(Solver.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            List<String> options =
                    new ArrayList<>(List.of("-proc:none", "-d", classes.toString(), "-cp", api.toString()));
            options.addAll(List.of(extraOptions));
            StringWriter errors = new StringWriter();
            boolean compiled =
                    JAVAC.getTask(errors, FILES, null, options, null, sources).call();
            assertThat(compiled).as(errors.toString()).isTrue();
            return classes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Checks the project with {@code solver.MySolver} registered. */
    List<Violation> check() {
        return checkRegistering("solver.MySolver");
    }

    List<Violation> checkRegistering(String... registered) {
        return TemplateRules.check(compile(), Set.of(registered), TemplateRules.ROOT_PACKAGE);
    }

    static List<String> places(List<Violation> findings) {
        return findings.stream()
                .map(finding -> finding.rule() + " " + finding.file() + ":" + finding.line())
                .toList();
    }
}
