package org.tilejudge.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opentest4j.TestAbortedException;

class KitTest {
    @ParameterizedTest
    @CsvSource({"2, 0", "2, 6", "3, 1", "3, 27", "4, 30", "5, 25", "30, 8"})
    void drawsABoardAtExactlyItsDistance(int side, int distance) {
        int[][] board = Boards.at(side, distance, Boards.random(side));

        assertThat(Boards.replay(
                        board, NearPaths.shortest(board, Boards.goal(side), 99).orElseThrow()))
                .isEqualTo(distance);
        assertThat(NearPaths.shortest(board, Boards.goal(side), distance - 1)).isEmpty();
    }

    @Test
    void knowsTheFarthestBoardAndAnUnsolvableOne() {
        assertThat(Boards.distance(new int[][] {{8, 6, 7}, {2, 5, 4}, {3, 0, 1}}))
                .isEqualTo(31);
        assertThat(Boards.distance(new int[][] {{2, 1}, {3, 0}})).isEqualTo(-1);
    }

    /** Marks hang on these, so they may never change. */
    @Test
    void aSeedGivesTheSameBoardsInEveryRelease() {
        Random random = Boards.random("pinned", 1);

        assertThat(Boards.format(Boards.at(3, 20, random)) + ", " + Boards.format(Boards.at(4, 25, random)) + ", "
                        + Boards.format(Boards.shuffled(3, random)))
                .isEqualTo("4 2 7 / 8 0 1 / 6 3 5, 1 7 2 3 / 10 5 8 4 / 6 13 12 11 / 0 9 15 14, 4 2 1 / 8 0 7 / 6 3 5");
    }

    @Test
    void aReplayNamesWhatIsWrongAndACheckItsBoard() {
        int[][] start = {{0, 2}, {1, 3}};

        assertThatThrownBy(() -> Boards.check(
                        List.<int[][]>of(start), board -> Boards.replay(board, List.of(board, Boards.goal(2)))))
                .hasMessageContainingAll("on the board 0 2 / 1 3", "no move leads from board 1");
    }

    @Test
    void outsideTheJudgeACountSkipsItsTestEvenOnABoard() {
        assertThatThrownBy(() -> Boards.check(List.<int[][]>of(Boards.goal(2)), board -> Calls.during(() -> {})))
                .isInstanceOf(TestAbortedException.class);
    }

    @Test
    void countsEachObjectOnceWithWholeReferences() {
        record Pair(Object first, Object second, byte flag) {}
        int[][] tiles = new int[3][3];

        assertThat(Footprint.of(tiles)).isEqualTo(48 + 3 * 40);
        assertThat(Footprint.of(new Pair(tiles, tiles, (byte) 0))).isEqualTo(40 + 168);
    }

    @Test
    void aGeneratorFollowsFromABoardsTiles() {
        assertThat(Boards.random(Boards.goal(3), 1).nextLong())
                .isEqualTo(Boards.random(Boards.goal(3), 1).nextLong());
    }

    @Test
    void outsideTheJudgeATestThatCountsIsSkipped() {
        assertThatThrownBy(() -> Calls.during(() -> {})).isInstanceOf(TestAbortedException.class);
        assertThatThrownBy(() -> Steps.of(() -> {})).isInstanceOf(TestAbortedException.class);
    }
}
