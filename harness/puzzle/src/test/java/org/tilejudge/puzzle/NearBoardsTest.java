package org.tilejudge.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.kit.NearPaths;

class NearBoardsTest {
    private static final Board FIVE = new Shape(5, 5).spiralGoal();

    @ParameterizedTest
    @CsvSource({"3x3, 123804765", "2x4, 1 2 3 4/0 7 6 5", "4x4, 1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7", "1x3, 1 2 0/"})
    void aSpiralWindsClockwise(String size, String tiles) {
        assertThat(Shape.parse(size).spiralGoal().tiles())
                .containsExactly(Arrays.stream(tiles.split(tiles.contains(" ") ? "[ /]" : ""))
                        .mapToInt(Integer::parseInt)
                        .toArray());
    }

    @ParameterizedTest
    @CsvSource({"3x3", "2x4", "4x2"})
    void theSearchWithoutTablesAgreesWithTheTables(String size) {
        Board goal = Shape.parse(size).spiralGoal();
        BoardGenerator boards = new BoardGenerator(goal, 16);
        for (int count = 0; count < 40; count++) {
            Board start = count % 4 == 0 ? boards.unreachable() : boards.reachable();

            assertThat(NearPaths.shortest(rows(start), rows(goal), 99)
                            .map(path -> path.size() - 1)
                            .orElse(-1))
                    .isEqualTo(Distances.to(goal).from(start).orElse(-1));
        }
    }

    @Test
    void aFiveByFiveBoardHasAShortestPathIfItIsNear() {
        Puzzle near = new Puzzle(ShortestPaths.sample(FIVE, 30, 1, 5).get(0), FIVE);
        Puzzle far = new Puzzle(new BoardGenerator(FIVE, 5).reachable(), FIVE);

        assertThat(ShortestPaths.distance(near)).hasValue(30);
        assertThat(Replay.of(near, ShortestPaths.path(near).orElseThrow()).solves())
                .isTrue();
        assertThat(ShortestPaths.path(new Puzzle(new BoardGenerator(FIVE, 5).unreachable(), FIVE)))
                .isEmpty();
        assertThatThrownBy(() -> ShortestPaths.path(far)).hasMessageContaining("known up to 36 moves");
        assertThatThrownBy(() -> ShortestPaths.knownNearby(new Shape(5, 6).goal()))
                .hasMessageContaining("up to 25 cells");
    }

    private static int[][] rows(Board board) {
        return IntStream.range(0, board.rows())
                .mapToObj(row -> IntStream.range(0, board.columns())
                        .map(column -> board.tile(row, column))
                        .toArray())
                .toArray(int[][]::new);
    }
}
