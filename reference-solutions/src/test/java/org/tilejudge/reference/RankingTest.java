package org.tilejudge.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;

class RankingTest {

    @ParameterizedTest
    @ValueSource(strings = {"12/30", "123/450", "21/03/45", "1234/5670", "123804765"})
    void numbersTheReachableBoardsWithoutGapOrRepeat(String goal) {
        Oracle oracle = Oracle.of(goal);
        BoardNumbering ranking =
                new BoardNumbering(Grid.of(oracle.goal().rows(), oracle.goal().columns()));

        int[] ranks = oracle.boards().stream()
                .mapToInt(board -> ranking.of(States.pack(board)))
                .sorted()
                .toArray();

        assertThat(ranks).isEqualTo(IntStream.range(0, ranking.size()).toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"12/30", "1203/", "1/0/2", "123804765", "98765/43210", "12/34/56/78/90"})
    void anUpdatedRankEqualsTheRecomputedOne(String goal) {
        Oracle oracle = Oracle.within(16, goal);
        Grid grid = Grid.of(oracle.goal().rows(), oracle.goal().columns());
        BoardNumbering ranking = new BoardNumbering(grid);

        for (Board board : oracle.upTo(16, 20)) {
            long state = States.pack(board);
            for (Step step : grid.steps(state)) {
                assertThat(ranking.after(state, ranking.of(state), step))
                        .isEqualTo(ranking.of(States.pack(board.move(step.move()))));
            }
        }
    }
}
