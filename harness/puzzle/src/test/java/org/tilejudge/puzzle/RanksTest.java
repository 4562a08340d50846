package org.tilejudge.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.Comparator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;

class RanksTest {

    private static final long LAST_OF_TWENTY_CELLS = 2_432_902_008_176_639_999L;

    @Test
    void aKnownBoardHasItsKnownRank() {
        Board board = Board.parse("2 6 3 5 4 1 7 0 8");
        assertThat(Ranks.rank(board)).isEqualTo(107_696);
        assertThat(Ranks.board(new Shape(3, 3), 107_696)).isEqualTo(board);
    }

    @Test
    void ranksListEveryBoardInDictionaryOrder() {
        assertThat(PlainSearch.boards(new Shape(2, 3)))
                .hasSize(720)
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(Comparator.comparing(Board::tiles, Arrays::compare));
    }

    @Property(seed = "1", tries = 300)
    void rankUndoesBoardAtTwentyCells(@ForAll @LongRange(max = LAST_OF_TWENTY_CELLS) long rank) {
        assertThat(Ranks.rank(Ranks.board(new Shape(4, 5), rank))).isEqualTo(rank);
    }

    @ParameterizedTest
    @ValueSource(longs = {-1, 24})
    void aRankOutOfRangeIsRefused(long rank) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ranks.board(new Shape(2, 2), rank))
                .withMessage("no 2x2 board has rank %d; ranks go from 0 to 23", rank);
    }

    @Test
    void twentyOneCellsAreRefused() {
        Shape shape = new Shape(3, 7);
        String message = "ranks go up to 20 cells, and a 3x7 board has 21";
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ranks.rank(shape.goal()))
                .withMessage(message);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ranks.board(shape, 0))
                .withMessage(message);
    }
}
