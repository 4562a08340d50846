package org.tilejudge.judge.internal.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CacheFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "wh", "whale"})
    void aDamagedCopyIsMadeAgainAndAWholeOneIsKept(String damaged) throws IOException {
        CacheFile file = new CacheFile(folder, "worker-1", "jar");
        Path first = file.findOrWrite(out -> out.write("whole".getBytes(UTF_8)));
        assertThat(file.findOrWrite(out -> out.write(1))).hasContent("whole");

        Files.writeString(first, damaged);

        assertThat(file.findOrWrite(out -> out.write("again".getBytes(UTF_8)))).hasContent("again");
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
