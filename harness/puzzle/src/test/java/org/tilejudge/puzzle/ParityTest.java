package org.tilejudge.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;

class ParityTest {

    @ParameterizedTest
    @ValueSource(strings = {"0/", "2 0 3 1/", "3/1/0/2", "0 3/1 2", "1 2/0 5/4 3", "1 2 3 4/5 0 7 6", "123804765"})
    void parityAgreesWithTheTableOnEveryBoard(String text) {
        Board goal = Board.parse(text);
        Distances distances = Distances.to(goal);
        assertThat(PlainSearch.boards(Shape.of(goal)))
                .allMatch(start ->
                        Parity.reachable(start, goal) == distances.from(start).isPresent());
    }

    @Test
    void theFifteenPuzzleWith14And15SwappedHasNoSolution() {
        Board start = Board.parse("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
        assertThat(Parity.reachable(start, new Shape(4, 4).goal())).isFalse();
    }

    @Test
    void tilesInALineCannotPassEachOtherEvenInPairs() {
        assertThat(Parity.reachable(Board.parse("2 3 1 0/"), Board.parse("1 2 3 0/")))
                .isFalse();
    }

    @Property(seed = "1", tries = 200)
    void aWalkCanBeUndoneUnlessTwoTilesAreThenSwapped(
            @ForAll @IntRange(min = 2, max = 12) int rows,
            @ForAll @IntRange(min = 2, max = 12) int columns,
            @ForAll Random random) {
        Board goal = new Shape(rows, columns).goal();
        Board board = goal;
        for (int steps = random.nextInt(300); steps > 0; steps--) {
            board = board.move(board.moves().get(random.nextInt(board.moves().size())));
        }
        assertThat(Parity.reachable(board, goal)).isTrue();

        int[] tiles = board.tiles();
        int first = board.blank() < 2 ? 2 : 0;
        Tiles.swap(tiles, first, first + 1);
        assertThat(Parity.reachable(Board.of(rows, columns, tiles), goal)).isFalse();
    }

    @Test
    void boardsOfDifferentShapesAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Parity.reachable(new Shape(2, 3).goal(), new Shape(3, 3).goal()))
                .withMessageContaining("the board is 2x3 but the goal is 3x3");
    }
}
