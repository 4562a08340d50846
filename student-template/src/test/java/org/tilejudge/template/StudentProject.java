package org.tilejudge.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** A copy of the template that is edited, compiled and tested by Maven's steps, without the cost of starting Maven. */
final class StudentProject {

    private static final String SOLVER = "src/main/java/solver/MySolver.java";
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    private final Path folder;
    private final Path classes;
    private final Path testClasses;

    private StudentProject(Path folder) {
        this.folder = folder;
        classes = folder.resolve("target/classes");
        testClasses = folder.resolve("target/test-classes");
    }

    static StudentProject create(Path folder) throws IOException {
        Template.copy(Template.folder(), folder);
        StudentProject project = new StudentProject(folder);
        project.build();
        return project;
    }

    StudentProject copyTo(Path other) throws IOException {
        Template.copy(folder, other);
        return new StudentProject(other);
    }

    /** Puts these statements in place of the stub's. They may use all of {@code java.util}. */
    void fillIn(String statements) throws IOException {
        String source = Files.readString(folder.resolve(SOLVER))
                .replace("import java.util.List;", "import java.util.*;")
                .replaceFirst("throw new .*;", statements);
        Files.writeString(folder.resolve(SOLVER), source);
        compile("src/main/java/solver", classes, classes.toString());
    }

    void register(String lines) throws IOException {
        Files.writeString(classes.resolve("META-INF/services/org.tilejudge.api.Solver"), lines);
    }

    TestExecutionSummary run(String testClass) throws IOException, ClassNotFoundException {
        URL[] path = {classes.toUri().toURL(), testClasses.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
            SummaryGeneratingListener listener = new SummaryGeneratingListener();
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(selectClass(loader.loadClass(testClass)))
                                    .filters(EngineFilter.includeEngines("junit-jupiter"))
                                    .build(),
                            listener);
            return listener.getSummary();
        }
    }

    private void build() throws IOException {
        Template.copy(folder.resolve("src/main/resources"), classes);
        Template.copy(folder.resolve("src/test/resources"), testClasses);
        compile("src/main/java", classes, classes.toString());
        compile("src/test/java", testClasses, classes + File.pathSeparator + System.getProperty("java.class.path"));
    }

    private void compile(String sources, Path output, String classPath) throws IOException {
        Path root = folder.resolve(sources);
        List<Path> files = Template.files(root).stream().map(root::resolve).toList();
        List<String> options = List.of(
                "--release", "17", "-encoding", "UTF-8", "-proc:none", "-d", output.toString(), "-cp", classPath);
        StringWriter errors = new StringWriter();
        try (StandardJavaFileManager manager = JAVAC.getStandardFileManager(null, null, null)) {
            boolean compiled = JAVAC.getTask(
                            errors, manager, null, options, null, manager.getJavaFileObjectsFromPaths(files))
                    .call();
            assertThat(compiled).as(errors.toString()).isTrue();
        }
    }
}
