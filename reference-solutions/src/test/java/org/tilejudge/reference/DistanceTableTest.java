package org.tilejudge.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.api.Board;

class DistanceTableTest {

    private static final String REGENERATE = "mvn test -pl reference-solutions -am -Dtest=DistanceTableTest"
            + " -Dsurefire.failIfNoSpecifiedTests=false -Dtables.write=true";

    private static final Path RESOURCES = Path.of("src/main/resources/org/tilejudge/reference");

    @ParameterizedTest
    @CsvSource({"CORNER, 012345678", "EDGE, 102345678", "CENTRE, 123405678"})
    void theShippedTableEqualsOneBuiltAfresh(StoredDistances.Kind kind, String goal) throws IOException {
        Oracle oracle = Oracle.of(goal);
        byte[] fresh = new byte[1 + oracle.boards().size()];
        fresh[0] = StoredDistances.FORMAT_VERSION;
        for (Board board : oracle.boards()) {
            fresh[1 + StoredDistances.RANKING.of(States.pack(board))] = (byte) oracle.distance(board);
        }
        Path file = RESOURCES.resolve(kind.resource());
        if (Boolean.getBoolean("tables.write")) {
            Files.write(file, fresh);
        }

        assertThat(Arrays.mismatch(Files.readAllBytes(file), fresh))
                .as("the first wrong byte of %s; to write it anew, run: %s", file, REGENERATE)
                .isEqualTo(-1);
    }

    @Test
    void aTableOfAnotherVersionOrLengthIsRefused() {
        byte[] newer = new byte[1 + 181_440];
        newer[0] = StoredDistances.FORMAT_VERSION + 1;
        byte[] cutShort = {StoredDistances.FORMAT_VERSION, 0, 1};

        for (byte[] bytes : List.of(newer, cutShort)) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> new StoredDistances("edge.bin", bytes))
                    .withMessageStartingWith("edge.bin is not a distance table of format 1");
        }
    }
}
