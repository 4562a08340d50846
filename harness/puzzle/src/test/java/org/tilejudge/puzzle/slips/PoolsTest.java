package org.tilejudge.puzzle.slips;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;

/**
 * Finds the shipped pools again. With {@code -Dtilejudge.regenerate} it first writes them. Marks hang on them,
 * so other boards would need another value of {@code draw}.
 */
class PoolsTest {
    private static final Path FOLDER = Path.of("src/main/resources/org/tilejudge/puzzle/slips");

    /** The distances of a pool's boards. Where there are too many to try, every {@code stride}th is taken. */
    private record Window(String name, int nearest, int farthest, int stride) {
        int[] boards(BoardGraph graph) {
            return IntStream.range(0, graph.size())
                    .filter(board -> board % stride == 0)
                    .filter(board -> nearest <= graph.distance(board) && graph.distance(board) <= farthest)
                    .toArray();
        }
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @ValueSource(
            strings = {"012/345/678", "102/345/678", "123/405/678", "012/345", "102/345", "0123/4567", "1023/4567"})
    void thePoolsAreWhatTheSimulationsGive(String canonicalGoal) throws IOException {
        Board goal = Board.parse(canonicalGoal);
        Path file = FOLDER.resolve(goal.rows() + "x" + goal.columns() + "-blank-" + goal.blank() + ".txt");
        String found = pools(goal);
        if (System.getProperty("tilejudge.regenerate") != null) {
            Files.writeString(file, found);
        }

        assertThat(file).hasContent(found);
    }

    private static String pools(Board goal) {
        List<Window> windows = goal.rows() == 3
                ? List.of(new Window("usual", 0, 18, 1), new Window("near", 0, 12, 1), new Window("far", 16, 20, 7))
                : List.of(new Window("usual", 0, 20, 1));
        BoardGraph graph = new BoardGraph(goal);
        PoolSearch search = new PoolSearch(graph);
        StringBuilder text = new StringBuilder();
        for (Window window : windows) {
            for (List<Board> set : search.sets(window.boards(graph))) {
                text.append(set.stream().map(PoolsTest::digits).collect(joining(" ", window.name() + " ", "\n")));
            }
        }
        return text.toString();
    }

    private static String digits(Board board) {
        return IntStream.of(board.tiles()).mapToObj(Integer::toString).collect(joining());
    }
}
