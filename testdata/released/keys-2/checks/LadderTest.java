package ladder;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LadderTest {
    private final Words words = Words.of("cold", "cord", "card", "ward", "warm", "wold", "word", "worm", "quiz");

    @ParameterizedTest
    @CsvSource({"cold, cold, 1", "cold, warm, 5"})
    void findsTheShortest(String from, String to, int length) {
        assertEquals(length, Ladder.between(from, to, words).size(), "the ladder's length");
    }

    @Test
    void findsNoneToAnIsland() {
        assertEquals(List.of(), Ladder.between("cold", "quiz", words));
    }
}
