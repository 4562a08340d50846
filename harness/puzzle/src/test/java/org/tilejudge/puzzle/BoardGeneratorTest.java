package org.tilejudge.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;

class BoardGeneratorTest {

    private static final Board GOAL = Board.parse("123804765");

    /** Generated test files depend on these sequences. */
    @Test
    void aSeedAlwaysGivesTheSameBoards() {
        BoardGenerator generator = new BoardGenerator(GOAL, 42);
        assertThat(generator.at(20)).hasToString("5 2 0/1 3 4/7 8 6");
        assertThat(generator.reachable()).hasToString("7 1 2/8 5 6/4 0 3");
        assertThat(generator.unreachable()).hasToString("4 2 5/8 1 0/3 6 7");
        assertThat(generator.sample(10, 3))
                .map(Board::toString)
                .containsExactly("0 8 4/3 1 2/7 6 5", "0 8 2/7 1 3/6 4 5", "1 4 0/8 3 6/7 5 2");
        assertThat(new BoardGenerator(new Shape(4, 4).goal(), 42).reachable())
                .hasToString("7 8 1 9/12 3 5 2/0 15 11 10/4 14 13 6");
    }

    @Test
    void aBoardIsAtTheDistanceAskedFor() {
        BoardGenerator generator = new BoardGenerator(GOAL, 1);
        for (int distance = 0; distance <= 30; distance++) {
            assertThat(Distances.to(GOAL).from(generator.at(distance))).hasValue(distance);
        }
    }

    @Test
    void neighbouringSeedsSpreadEvenlyOverALayer() {
        Board goal = new Shape(2, 3).goal();
        assertEvenlySpread(Distances.to(goal).layer(1), seed -> new BoardGenerator(goal, seed).at(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 3/1 2", "2 0 3 1/", "1/2/0"})
    void reachableAndUnreachableBoardsAreEachEquallyLikely(String text) {
        Board goal = Board.parse(text);
        BoardGenerator generator = new BoardGenerator(goal, 1);
        Set<Board> reachable = PlainSearch.distancesTo(goal).keySet();
        List<Board> others = new ArrayList<>(PlainSearch.boards(Shape.of(goal)));
        others.removeAll(reachable);
        assertEvenlySpread(reachable, draw -> generator.reachable());
        assertEvenlySpread(others, draw -> generator.unreachable());
    }

    @Test
    void aSampleIsDistinctBoardsOrTheWholeLayer() {
        BoardGenerator generator = new BoardGenerator(GOAL, 1);
        List<Board> layer = Distances.to(GOAL).layer(30);
        assertThat(generator.sample(30, 100))
                .hasSize(100)
                .doesNotHaveDuplicates()
                .isSubsetOf(layer);
        assertThat(generator.sample(30, Integer.MAX_VALUE)).containsExactlyInAnyOrderElementsOf(layer);
        assertThat(generator.sample(31, 5)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 31})
    void aDistanceThatNoBoardHasIsRefused(int distance) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new BoardGenerator(GOAL, 1).at(distance))
                .withMessage("no board is %d moves from %s; choose a distance from 0 to 30", distance, GOAL);
    }

    @Test
    void aNegativeCountIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new BoardGenerator(GOAL, 1).sample(3, -1))
                .withMessageContaining("not -1");
    }

    @Test
    void twoCellsHaveNoUnreachableBoard() {
        assertThatIllegalStateException()
                .isThrownBy(new BoardGenerator(Board.parse("1 0/"), 1)::unreachable)
                .withMessageContaining("every 1x2 board reaches its goal");
    }

    /** Allows four standard deviations round 400 draws of each board. */
    private static void assertEvenlySpread(Collection<Board> expected, IntFunction<Board> draw) {
        Map<Board, Long> counts = IntStream.range(0, 400 * expected.size())
                .mapToObj(draw)
                .collect(Collectors.groupingBy(board -> board, Collectors.counting()));
        assertThat(counts).containsOnlyKeys(expected);
        assertThat(counts.values()).allSatisfy(count -> assertThat(count).isBetween(320L, 480L));
    }
}
