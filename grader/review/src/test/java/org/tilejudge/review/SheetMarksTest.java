package org.tilejudge.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The desk beside a sheet of marks. */
class SheetMarksTest {

    @Test
    void whoDeletesASheetsCommentIsToldThatItStillCounts(@TempDir Path folder) throws Exception {
        Map<String, String> files = Map.of(
                "marks.csv", "id,talk,talk comment\nann,4,Too quiet.\n",
                "ann/Main.java", TestDesk.CODE,
                "bob/Main.java", TestDesk.CODE);
        String form = "seen=0&part=talk&points=5&comment=";
        try (TestDesk desk = new TestDesk(folder, files)) {
            assertThat(desk.post(desk.pathOf("ann") + "/mark", form).body()).contains("still counts");
            assertThat(desk.post(desk.pathOf("bob") + "/mark", form).body()).doesNotContain("still counts");
            assertThat(desk.marksOf("ann")).isEqualTo("- 5");
        }
    }
}
