package org.tilejudge.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;

class DistancesTest {

    private static final Board GOAL = Board.parse("123456780");

    static Stream<Arguments> knownLayers() {
        return Stream.of(
                arguments("123456780", 21.9724, """
                        1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 17110
                        23952 20224 24047 15578 14560 6274 3910 760 221 2"""),
                arguments("102345678", 21.7383, """
                        1 3 5 10 14 28 42 80 108 202 278 524 726 1348 1804 3283 4193 7322 8596 13930 14713 21721
                        19827 25132 18197 18978 9929 7359 2081 878 126 2"""),
                arguments("123804765", 21.5028, """
                        1 4 8 8 16 32 60 72 136 200 376 512 964 1296 2368 3084 5482 6736 11132 12208 18612 18444
                        24968 19632 22289 13600 11842 4340 2398 472 148"""));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("knownLayers")
    void eachShippedTableHasItsKnownLayersAndMean(String goal, double mean, String layers) {
        Distances distances = Distances.to(Board.parse(goal));
        List<Integer> expected =
                Arrays.stream(layers.split("\\s+")).map(Integer::valueOf).toList();
        assertThat(distances.layerSizes()).isEqualTo(expected);
        assertThat(distances.farthest()).isEqualTo(expected.size() - 1);

        IntSummaryStatistics found = PlainSearch.boards(new Shape(3, 3)).stream()
                .flatMapToInt(board -> distances.from(board).stream())
                .summaryStatistics();
        assertThat(found.getCount()).isEqualTo(181_440);
        assertThat(found.getAverage()).isCloseTo(mean, within(0.00005));
    }

    @Test
    void twoBoardsAreThirtyOneMovesAway() {
        assertThat(Distances.to(GOAL).layer(31)).containsExactly(Board.parse("647850321"), Board.parse("867254301"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1x1", "1x2", "1x4", "4x1", "1x5", "2x2", "2x3", "3x2", "2x4", "4x2"})
    void everyBlankCellOfTheGoalAgreesWithAPlainSearch(String shape) {
        for (Board goal : PlainSearch.goals(Shape.parse(shape))) {
            Map<Board, Integer> expected = PlainSearch.distancesTo(goal);
            assertAgrees(goal, expected);
            assertThat(Distances.to(goal).layerSizes().stream()
                            .mapToInt(size -> size)
                            .sum())
                    .isEqualTo(expected.size());
        }
    }

    /** A wrong symmetry shows near the goal, so one search to the end is enough. */
    @Test
    void everyBlankCellOfA3x3GoalAgreesWithAPlainSearch() {
        List<Board> goals = PlainSearch.goals(new Shape(3, 3));
        for (Board goal : goals) {
            assertAgrees(goal, PlainSearch.distancesWithin(16, goal));
        }
        Board mirroredAndTransposed = goals.get(5);
        assertAgrees(mirroredAndTransposed, PlainSearch.distancesTo(mirroredAndTransposed));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1x1", "1x4", "4x1", "2x2", "2x3", "3x2"})
    void aLayerHoldsEveryBoardAtItsDistanceInRankOrder(String text) {
        Shape shape = Shape.parse(text);
        List<Board> boards = PlainSearch.boards(shape);
        for (Board goal : PlainSearch.goals(shape)) {
            Distances distances = Distances.to(goal);
            Map<Board, Integer> expected = PlainSearch.distancesTo(goal);
            for (int distance = -1; distance <= distances.farthest() + 1; distance++) {
                Integer wanted = distance;
                assertThat(distances.layer(distance))
                        .isEqualTo(boards.stream()
                                .filter(board -> wanted.equals(expected.get(board)))
                                .toList());
            }
        }
    }

    @Test
    void tenCellsTakeUpTo55MovesInTwoRowsAndNineInOne() {
        assertThat(Distances.to(new Shape(2, 5).goal()).farthest()).isEqualTo(55);
        assertThat(Distances.to(new Shape(5, 2).goal()).farthest()).isEqualTo(55);
        Distances line = Distances.to(new Shape(1, 10).goal());
        assertThat(line.from(Board.parse("0 1 2 3 4 5 6 7 8 9/"))).hasValue(9);
        assertThat(line.from(Board.parse("0 9 8 7 6 5 4 3 2 1/"))).isEmpty();
    }

    @Test
    void elevenCellsAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Distances.to(new Shape(11, 1).goal()))
                .withMessageContaining("11x1 board has 11 cells, and distance tables go up to 10");
    }

    @Test
    void aBoardOfAnotherShapeIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Distances.to(GOAL).from(new Shape(1, 9).goal()))
                .withMessage("the board is 1x9 but the goal is 3x3; give both the same shape");
    }

    private static void assertAgrees(Board goal, Map<Board, Integer> expected) {
        Distances distances = Distances.to(goal);
        assertThat(distances.goal()).isEqualTo(goal);
        assertThat(expected.entrySet())
                .as("to %s", goal)
                .allMatch(entry -> distances.from(entry.getKey()).equals(OptionalInt.of(entry.getValue())));
    }
}
