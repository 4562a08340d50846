import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import org.tilejudge.kit.*;

class BoardMemoryTest {
    @ParameterizedTest(name = "{0}x{0}")
    @ValueSource(ints = {4, 6, 8, 12, 16, 20, 40, 60, 80, 126})
    @DisplayName("a board takes at most 5% over 4n^2 + 32n + 64 bytes")
    void bytes(int side) {
        long bytes = Footprint.of(new Board(Boards.shuffled(side, Boards.random(side))));
        long most = (long) (1.05 * (4 * side * side + 32 * side + 64));
        assertTrue(bytes <= most, "it takes " + bytes + " bytes, and may take " + most);
        assertTrue(bytes > side * side, "it takes " + bytes + " bytes, which can't hold its tiles");
    }
}
