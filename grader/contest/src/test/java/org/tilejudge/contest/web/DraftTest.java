package org.tilejudge.contest.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.contest.Testbed;

class DraftTest {

    @TempDir
    Path folder;

    @Test
    void aLineEndIsOneCharacterThoughABrowserSendsTwo() {
        try (Testbed bed = new Testbed(folder, "")) {
            String full = "source=" + "abc%0D%0A".repeat(50_000);

            assertThat(bed.send(bed.form("/problems/A/draft", bed.one, full)).status())
                    .isEqualTo(200);
            assertThat(bed.send(bed.form("/problems/A/draft", bed.one, full + "d"))
                            .status())
                    .isEqualTo(413);
            assertThat(bed.get("/problems/A/draft", bed.one)
                            .json()
                            .get("source")
                            .asText())
                    .hasSize(200_000);
        }
    }
}
