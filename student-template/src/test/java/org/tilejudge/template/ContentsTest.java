package org.tilejudge.template;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContentsTest {

    private final Path project = Template.folder();

    @Test
    void theProjectHasItsOwnFiles() throws IOException {
        assertThat(Template.files(project))
                .filteredOn(file -> !file.contains("/org/tilejudge/"))
                .containsExactlyInAnyOrder(
                        ".github/workflows/judge.yml",
                        ".gitignore",
                        "README.md",
                        "pom.xml",
                        "tilejudge.yaml",
                        "src/main/java/solver/MySolver.java",
                        "src/main/resources/META-INF/services/org.tilejudge.api.Solver",
                        "src/test/java/solver/MySolverTest.java",
                        "src/test/java/solver/StructureTest.java");
    }

    @ParameterizedTest
    @CsvSource({"api, src/main/java", "rules, src/test/java"})
    void ourSourcesAreCopiesOfTheirOriginals(String module, String sourceFolder) throws IOException {
        Path originals = Path.of("../harness", module, "src/main/java/org/tilejudge");
        Path copies = project.resolve(sourceFolder).resolve("org/tilejudge");
        // Checkers are for authors of problems.
        List<String> files = Template.files(originals).stream()
                .filter(file -> !file.endsWith("OutputChecker.java"))
                .toList();

        assertThat(Template.files(copies)).isNotEmpty().containsExactlyInAnyOrderElementsOf(files);
        for (String file : files) {
            assertThat(copies.resolve(file)).hasSameBinaryContentAs(originals.resolve(file));
        }
    }

    @Test
    void theRulesComeWithTheirEnglishWords() {
        String bundle = "resources/org/tilejudge/messages/rules.properties";
        assertThat(project.resolve("src/test/" + bundle))
                .hasSameBinaryContentAs(Path.of("../harness/rules/src/main", bundle));
    }

    @Test
    void thePomHasEveryVersionAndNeedsNothingOfOurs() {
        assertThat(project.resolve("pom.xml")).content().doesNotContain("@", "${", "<parent>", ">org.tilejudge<");
    }

    @Test
    void nothingButTheProjectReachesTheJudgesClassPath() throws IOException {
        Path root = project;
        for (int depth = Path.of(Template.RESOURCE).getNameCount(); depth > 0; depth--) {
            root = root.getParent();
        }

        assertThat(Template.files(root))
                .allMatch(file -> file.startsWith(Template.RESOURCE + "/")
                        || file.matches("org/tilejudge/template/(kit|launchers)/.*"));
    }
}
