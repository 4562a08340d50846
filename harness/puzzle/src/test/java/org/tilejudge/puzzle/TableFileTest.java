package org.tilejudge.puzzle;

import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableFileTest {

    private byte[] file;

    @BeforeEach
    void writeATable() throws IOException {
        file = DistanceTableTest.bytes(DistanceTable.build(new Shape(2, 3).goal()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0   | 80  | not a distance table
            5   | 2   | format version 2, newer than this tilejudge's 1; upgrade
            5   | 0   | impossible header: there is no format version 0
            6   | 0   | impossible header: no table has the shape 0x3
            7   | 1   | impossible header: no table has the shape 2x1
            7   | 255 | impossible header: no table has the shape 2x255
            8   | 5   | impossible header: no 2x3 table has its blank in cell 5
            8   | 6   | impossible header: no 2x3 table has its blank in cell 6
            9   | 0   | impossible header: its layers hold 0 boards, but 360 reach its goal
            13  | 2   | impossible header: its layers hold 361 boards
            8   | 1   | is damaged: its checksum is
            200 | 99  | is damaged: its checksum is
            """)
    void aWrongByteIsExplained(int offset, int value, String message) {
        file[offset] = (byte) value;
        assertThatIOException().isThrownBy(() -> read(file)).withMessageContaining(message);
    }

    @Test
    void noBitCanFlipUnnoticed() {
        for (int bit = 0; bit < file.length * Byte.SIZE; bit++) {
            byte[] damaged = file.clone();
            damaged[bit / Byte.SIZE] ^= (byte) (1 << bit % Byte.SIZE);
            assertThatIOException().as("bit %d", bit).isThrownBy(() -> read(damaged));
        }
    }

    @Test
    void aFileCutAnywhereIsCalledShort() {
        for (int length = 0; length < file.length; length++) {
            byte[] part = Arrays.copyOf(file, length);
            assertThatIOException()
                    .isThrownBy(() -> read(part))
                    .withMessage("the table is cut short; make it again with 'tilejudge table build'");
        }
    }

    @Test
    void extraBytesAreRefused() {
        assertThatIOException()
                .isThrownBy(() -> read(Arrays.copyOf(file, file.length + 1)))
                .withMessageContaining("extra bytes after its checksum");
    }

    @Test
    void aTableMissingFromTheJarIsNamed() {
        assertThatThrownBy(() -> ShippedTables.load("absent.bin"))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("absent.bin (it is missing)");
    }

    private static DistanceTable read(byte[] bytes) throws IOException {
        return DistanceTable.read(new ByteArrayInputStream(bytes));
    }
}
