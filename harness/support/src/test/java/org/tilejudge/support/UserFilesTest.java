package org.tilejudge.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserFilesTest {

    @Test
    void aLoopOfLinksIsTheUsersToMend(@TempDir Path folder) throws IOException {
        Files.createSymbolicLink(folder.resolve("loop"), folder);

        assertThatThrownBy(() -> UserFiles.below(folder, FileVisitOption.FOLLOW_LINKS))
                .isInstanceOfSatisfying(
                        IOException.class,
                        e -> assertThat(InputErrors.unusable(folder, e)).hasMessageContaining("Loop"));
    }

    @Test
    void aLongPathThatIsMissingIsNamedInFull(@TempDir Path folder) {
        assertThatThrownBy(() -> UserFiles.existing(folder.resolve("x".repeat(120) + ".java")))
                .hasMessageContaining("x.java");
    }
}
