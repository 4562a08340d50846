package org.tilejudge.puzzle.slips;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.puzzle.SlipBoards;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.Digests;

class SlipBoardsTest {
    private static final Board USUAL = Board.parse("123456780");

    @ParameterizedTest
    @ValueSource(strings = {"123456780", "874063215", "123804765", "123/450", "12/03/45", "1234/5670", "12/34/50/67"})
    void aFewBoardsAreNearAndInNoHiddenSet(String typed) {
        Board goal = Board.parse(typed);
        List<Board> few = SlipBoards.few(goal);

        assertThat(few).hasSize(8).doesNotHaveDuplicates();
        assertThat(distances(few, goal)).isSorted().allMatch(distance -> distance <= 20);
        assertThat(SlipBoards.to(goal).hidden(0, 40, 1)).isNotEmpty().doesNotContainAnyElementsOf(few);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "2x5", "4x4", "1x6", "5x5"})
    void otherShapesHaveNone(String shape) {
        Board goal = Shape.parse(shape).goal();

        assertThat(SlipBoards.few(goal)).isEmpty();
        assertThat(SlipBoards.to(goal).hidden(0, 40, 1)).isEmpty();
    }

    @Test
    void boardsKeepToTheDistancesThatAreAskedFor() {
        SlipBoards boards = SlipBoards.to(USUAL);

        assertThat(distances(boards.hidden(1, 12, 1), USUAL))
                .hasSizeGreaterThan(8)
                .allMatch(moves -> moves <= 12);
        assertThat(distances(boards.shown(17, 31), USUAL)).isNotEmpty().allMatch(moves -> moves >= 17);
        assertThat(boards.hidden(0, 5, 1)).isEmpty();
        assertThat(boards.hidden(25, 31, 1)).isEmpty();
    }

    @Test
    void theSeedChoosesAmongTheHiddenSets() {
        SlipBoards boards = SlipBoards.to(USUAL);

        assertThat(LongStream.range(0, 60)
                        .mapToObj(seed -> boards.hidden(0, 31, seed).subList(0, 8))
                        .distinct())
                .hasSize(12);
    }

    /** Marks hang on them. */
    @Test
    void everyReleaseHasTheSameBoards() {
        assertThat(SlipBoards.few(USUAL).stream().map(Layout::compact))
                .containsExactly(
                        "023168475",
                        "203168475",
                        "642150783",
                        "264053178",
                        "713256804",
                        "742163580",
                        "348125760",
                        "872143650");
        assertThat(BundledFiles.files("org/tilejudge/puzzle/slips").values().stream()
                        .map(bytes -> HexFormat.of().formatHex(Digests.sha256(bytes), 0, 4)))
                .containsExactly("86e3a9ba", "af07a9ef", "1e8ee901", "b0f1ef1a", "a83916cb", "6ee1ca2f", "8229bd49");
    }

    /** The third that is left of those that close early prefers the lower cost among equals, which makes up for it. */
    @Test
    @Tag("slow")
    void thePublicBoardsCatchTheSimulatedSearches() {
        BoardGraph graph = new BoardGraph(USUAL);
        List<Integer> boards =
                SlipBoards.to(USUAL).shown(0, 31).stream().map(graph::number).toList();

        assertThat(Slip.all(graph))
                .extracting(slip -> slip.name() + ": "
                        + slip.searches().stream()
                                .filter(misses -> boards.stream().anyMatch(misses::test))
                                .count()
                        + " of " + slip.searches().size())
                .containsExactly(
                        "blank counted: 864 of 864",
                        "blank counted, costs kept: 576 of 576",
                        "closed early: 384 of 576",
                        "closed early, blank counted: 576 of 576",
                        "closed early, conflicts: 192 of 288",
                        "closed early, misplaced: 192 of 288",
                        "closed early, misplaced with blank: 192 of 288",
                        "doubled: 288 of 288",
                        "IDA*, blank counted: 18 of 24",
                        "visited across depths: 24 of 24");
    }

    @Test
    void theSimulatedFrontierBreaksTiesAsAPriorityQueueDoes() {
        Random random = new Random(1);
        int[] keys = random.ints(2000, 0, 5).toArray();
        Queue<Integer> real = new PriorityQueue<>(Comparator.comparingInt(node -> keys[node]));
        Frontier simulated = new Frontier();
        for (int node = 0; node < keys.length; node++) {
            real.add(node);
            simulated.add(node, keys[node]);
            if (node % 3 == 2) {
                assertThat(simulated.poll()).isEqualTo(real.remove());
                int removed = random.nextInt(node);
                real.remove(removed);
                simulated.remove(removed);
            }
        }
    }

    private static List<Integer> distances(List<Board> boards, Board goal) {
        return boards.stream()
                .map(board -> Distances.to(goal).from(board).orElseThrow())
                .toList();
    }
}
