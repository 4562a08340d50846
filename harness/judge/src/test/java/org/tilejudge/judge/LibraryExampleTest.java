package org.tilejudge.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class LibraryExampleTest {
    @Test
    void theManualsExampleCompilesAndJudges(@TempDir Path folder) throws Exception {
        String example = Files.readString(Path.of("../../docs/library.md"))
                .split("```java")[1]
                .split("```")[0];
        Path source = Files.writeString(folder.resolve("Example.java"), example);

        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString(),
                        "../../testdata/problems/poj1077/submissions/accepted/Main.java")
                .redirectErrorStream(true)
                .start();

        assertThat(process.inputReader().lines()).containsExactly("AC 1.0");
    }
}
