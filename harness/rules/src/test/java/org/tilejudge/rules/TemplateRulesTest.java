package org.tilejudge.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tilejudge.rules.Project.places;

import com.tngtech.archunit.ArchConfiguration;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemplateRulesTest {

    private final Project project;

    TemplateRulesTest(@TempDir Path folder) {
        project = new Project(folder);
    }

    private static List<Violation> check(Path classes) {
        return TemplateRules.check(classes, Set.of("solver.MySolver"), TemplateRules.ROOT_PACKAGE);
    }

    /** Packs the class files under numbers for names. */
    private static Path pack(Path classes, Path jar) throws IOException {
        try (Stream<Path> paths = Files.walk(classes);
                ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            int count = 0;
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                zip.putNextEntry(new ZipEntry(count++ + ".class"));
                Files.copy(file, zip);
            }
        }
        return jar;
    }

    @Test
    void classFilesMayHaveAnyName() throws IOException {
        Path classes = project.withSolver("System.out.println();", "").compile();
        Files.move(classes.resolve("solver/MySolver.class"), classes.resolve("0.class"));

        assertThat(places(check(classes))).containsExactly("no-stdout solver/MySolver.java:1");
    }

    @Test
    void aJarIsReadAfreshEachTime(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("my work #1.jar");
        assertThat(check(pack(project.withSolver("", "").compile(), jar))).isEmpty();

        Path changed = project.with("Stray", "class Stray {}").compile();

        assertThat(places(check(pack(changed, jar)))).containsExactly("root-package Stray.java:1");
    }

    @Test
    void aModuleDescriptorIsNoStrayClass(@TempDir Path folder) throws IOException {
        Path classes = project.withSolver("", "").compile();
        Path descriptor = Path.of(URI.create("jrt:/java.logging/module-info.class"));
        Files.copy(descriptor, classes.resolve("module-info.class"));

        assertThat(check(classes)).isEmpty();
        assertThat(check(pack(classes, folder.resolve("module.jar")))).isEmpty();
    }

    @Test
    void aClassThatArchUnitCannotImportIsAnError() throws IOException {
        Path classes = project.withSolver("", "").compile();
        Files.writeString(classes.resolve("Damaged.class"), "no bytecode");

        assertThatThrownBy(() -> check(classes))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("imported 1 of the 2 class files");
    }

    @Test
    void nothingToCheckIsAnError(@TempDir Path folder) throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "no jar");

        assertThatThrownBy(() -> check(folder)).hasMessageContaining("no class files");
        assertThatThrownBy(() -> check(notes))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("notes.txt");
        assertThatThrownBy(() -> check(folder.resolve("gone"))).isInstanceOf(UncheckedIOException.class);
    }

    @Test
    void withoutDebugInformationAFindingStillNamesItsFile() {
        Path classes = project.withSolver("System.out.println();", "").compile("-g:none");

        assertThat(places(check(classes))).containsExactly("no-stdout solver/MySolver.java:0");
    }

    @Test
    void threadsGetTheSameOrderAndLeaveArchUnitsSettingsAlone() {
        Path classes = project.withSolver(
                        "System.out.println(new File(\"a\").length());", "\nObject o = Class.class.getFields();")
                .with("Stray", "class Stray {}")
                .compile();

        List<List<Violation>> results = IntStream.range(0, 8)
                .parallel()
                .mapToObj(run -> check(classes))
                .distinct()
                .toList();

        assertThat(results).hasSize(1);
        assertThat(places(results.get(0)))
                .containsExactly(
                        "root-package Stray.java:1",
                        "no-files solver/MySolver.java:1",
                        "no-stdout solver/MySolver.java:1",
                        "no-reflection solver/MySolver.java:3");
        assertThat(ArchConfiguration.get().resolveMissingDependenciesFromClassPath())
                .isTrue();
    }
}
