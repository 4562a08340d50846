package org.tilejudge.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class BoardFuzzTest {

    @Property(seed = "1")
    void parseReadsToStringBack(
            @ForAll @IntRange(min = 1, max = 12) int rows,
            @ForAll @IntRange(min = 1, max = 12) int columns,
            @ForAll Random random) {
        List<Integer> tiles =
                new ArrayList<>(IntStream.range(0, rows * columns).boxed().toList());
        Collections.shuffle(tiles, random);
        Board board =
                Board.of(rows, columns, tiles.stream().mapToInt(tile -> tile).toArray());
        assertThat(Board.parse(board.toString())).isEqualTo(board);
    }

    @Property(seed = "2", tries = 5000)
    void nearMissesAreReadOrRefusedWithAReason(
            @ForAll @StringLength(max = 12) @Chars({'0', '1', '2', '3', 'x', ' ', ',', '/', '\n', '[', ']'})
                    String text) {
        readsOrRefuses(text);
    }

    @Property(seed = "3")
    void anyTextIsReadOrRefusedWithAReason(@ForAll String text) {
        readsOrRefuses(text);
    }

    private static void readsOrRefuses(String text) {
        Board board;
        try {
            board = Board.parse(text);
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal)
                    .isExactlyInstanceOf(InvalidBoardException.class)
                    .message()
                    .isNotBlank();
            return;
        }
        assertThat(Board.parse(board.toString())).isEqualTo(board);
    }
}
