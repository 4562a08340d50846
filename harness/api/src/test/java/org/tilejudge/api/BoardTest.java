package org.tilejudge.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import org.junit.jupiter.api.Test;

class BoardTest {

    private final Board board = Board.of(2, 3, 1, 2, 3, 4, 0, 5);

    @Test
    void knowsItsShapeAndTiles() {
        assertThat(board.rows()).isEqualTo(2);
        assertThat(board.columns()).isEqualTo(3);
        assertThat(board.tile(1, 2)).isEqualTo(5);
        assertThat(board.blank()).isEqualTo(4);
        assertThat(board).hasToString("1 2 3/4 0 5");
    }

    @Test
    void movesAreTheBlanks() {
        assertThat(board.move(Move.UP).tiles()).containsExactly(1, 0, 3, 4, 2, 5);
        assertThat(board.move(Move.LEFT).tiles()).containsExactly(1, 2, 3, 0, 4, 5);
        assertThat(board.moves()).allSatisfy(move -> {
            assertThat(board.move(move).move(move.opposite())).isEqualTo(board).hasSameHashCodeAs(board);
        });
    }

    @Test
    void listsMovesInSearchOrder() {
        assertThat(Board.parse("123405678").moves()).containsExactly(Move.LEFT, Move.UP, Move.RIGHT, Move.DOWN);
        assertThat(Board.parse("123456780").moves()).containsExactly(Move.LEFT, Move.UP);
    }

    @Test
    void theBlankDoesNotWrapRoundAnEdge() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.parse("120345678").move(Move.RIGHT))
                .withMessage("the blank cannot move RIGHT on 1 2 0/3 4 5/6 7 8");
        assertThatIndexOutOfBoundsException().isThrownBy(() -> board.tile(0, 3));
    }

    @Test
    void sharesNoArrayWithItsCaller() {
        int[] tiles = {1, 2, 3, 0};
        Board square = Board.of(2, 2, tiles);
        tiles[0] = 9;
        square.tiles()[1] = 9;
        assertThat(square.tiles()).containsExactly(1, 2, 3, 0);
    }

    @Test
    void theSameTilesInAnotherShapeAreAnotherBoard() {
        assertThat(board).isNotEqualTo(Board.of(3, 2, board.tiles()));
    }

    @Test
    void refusesShapesThatDoNotFitTheTiles() {
        assertThatIllegalArgumentException().isThrownBy(() -> Board.of(-1, -2, 1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Board.of(65_536, 65_536));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.of(2, 2, 1, 0))
                .withMessage("a 2x2 board has 4 cells, not 2");
    }
}
