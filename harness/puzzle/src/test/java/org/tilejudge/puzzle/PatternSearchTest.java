package org.tilejudge.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;

@Tag("slow")
class PatternSearchTest {
    @TempDir
    Path folder;

    private final AtomicInteger builds = new AtomicInteger();
    private final PatternSearch.Building counted = (total, work) -> {
        builds.incrementAndGet();
        work.accept(done -> {});
    };

    @ParameterizedTest
    @ValueSource(strings = {"123804765", "103245678", "10/23/45/67"})
    void itsPathsAreAsShortAsTheTableSays(String text) {
        Board goal = Board.parse(text);
        PatternSearch search = new PatternSearch(folder);
        BoardGenerator boards = new BoardGenerator(goal, 1);

        for (int round = 0; round < 100; round++) {
            Board board = boards.reachable();
            List<Move> moves = search.solve(board, goal, counted).orElseThrow().moves();
            assertThat(moves).hasSize(Distances.to(goal).from(board).orElseThrow());
            for (Move move : moves) {
                board = board.move(move);
            }
            assertThat(board).isEqualTo(goal);
        }
        assertThat(search.solve(boards.unreachable(), goal, counted)).isEmpty();
    }

    @Test
    void theDatabasesAreBuiltOnceAndAgainWhenDamaged() throws IOException {
        Board goal = Board.parse("123456780");
        Runnable solve = () -> assertThat(new PatternSearch(folder)
                        .solve(Board.parse("867254301"), goal, counted)
                        .orElseThrow()
                        .moves())
                .hasSize(31);
        solve.run();
        solve.run();
        assertThat(builds).hasValue(1);

        Path file = folder.toFile().listFiles()[0].toPath();
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);
        solve.run();
        Files.write(file, Arrays.copyOf(bytes, 10));
        solve.run();

        assertThat(builds).hasValue(3);
    }
}
