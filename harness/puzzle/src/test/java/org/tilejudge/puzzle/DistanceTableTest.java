package org.tilejudge.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.api.Board;

class DistanceTableTest {

    @ParameterizedTest
    @CsvSource({"123456780, 3x3-corner.bin", "123456708, 3x3-edge.bin", "123804765, 3x3-centre.bin"})
    void aRebuiltTableEqualsTheShippedBytes(String goal, String name) throws IOException {
        DistanceTable table = DistanceTable.build(Board.parse(goal));
        assertThat(table.fileName()).isEqualTo(name);
        assertThat(Path.of("../../testdata/tables", name)).hasBinaryContent(bytes(table));
        assertThat(DistanceTable.shipped()).hasSize(3).contains(table);
    }

    @ParameterizedTest
    @CsvSource({
        "0/, 1x1-blank-0.bin, 0/",
        "3/2/0/1, 1x4-blank-1.bin, 1 0 2 3/",
        "1 2 3 4/5 6 0 7, 2x4-blank-1.bin, 1 0 2 3/4 5 6 7",
        "7 6/5 4/3 2/1 0, 2x4-blank-0.bin, 0 1 2 3/4 5 6 7"
    })
    void aTableIsBuiltForTheCanonicalGoalAndReadsBack(String goal, String name, String canonical) throws IOException {
        DistanceTable table = DistanceTable.build(Board.parse(goal));
        assertThat(table.fileName()).isEqualTo(name);
        assertThat(table.goal()).isEqualTo(Board.parse(canonical));
        assertThat(DistanceTable.read(new ByteArrayInputStream(bytes(table))))
                .isEqualTo(table)
                .hasSameHashCodeAs(table)
                .isNotIn(DistanceTable.shipped());
    }

    @Test
    void theFileIsLaidOutAsDocumented() throws IOException {
        DistanceTable table = DistanceTable.build(Board.parse("1 0 2/"));
        assertThat(HexFormat.of().formatHex(bytes(table)))
                .isEqualTo("544a4454" + "0001" + "01030102" + "0000000100000002" + "010001" + "ffca3ebd");
        assertThat(table).hasToString("1x3-blank-1.bin (ffca3ebd)");
    }

    @Test
    void tablesThatDifferInOneDistanceAreNotEqual() {
        DistanceTable table = DistanceTable.build(Board.parse("1 0 2/"));
        assertThat(new DistanceTable(table.space(), table.layerSizes(), new byte[] {0, 1, 1}))
                .isNotEqualTo(table);
    }

    @Test
    void twelveCellsAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DistanceTable.build(new Shape(3, 4).goal()))
                .withMessageContaining("3x4 board has 12 cells");
    }

    static byte[] bytes(DistanceTable table) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        table.write(out);
        return out.toByteArray();
    }
}
