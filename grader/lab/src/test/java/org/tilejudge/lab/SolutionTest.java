package org.tilejudge.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.batch.BatchJudge;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.submission.References;

class SolutionTest {

    @AutoClose
    private static final BatchJudge LAB = Labs.lab();

    private static Solution traced(Submission submission, String start, Board goal) {
        BatchProgram solver = LAB.solver(submission, null);
        return Solution.of(solver, new Puzzle(Board.parse(start), goal)).traced(solver);
    }

    @Test
    void thePapersTraceIsTheTreeOfItsFigure() {
        SearchTrace trace =
                traced(References.named("paper"), "283164705", Labs.RING).trace();
        assertThat(trace.complete()).isTrue();
        assertThat(trace.nodes())
                .extracting(node -> Layout.compact(node.board()) + ":" + node.depth() + ":" + node.f())
                .contains(
                        "283164705:1:24",
                        "283104765:2:17",
                        "283164750:2:30",
                        "283014765:3:18",
                        "203184765:3:18",
                        "283140765:3:26",
                        "083214765:4:19",
                        "283714065:4:24",
                        "023184765:4:14",
                        "230184765:4:21",
                        "123084765:5:10",
                        "123804765:6:6");
        assertThat(trace.nodes()).filteredOn(SearchTrace.Node::onPath).hasSize(6);
    }

    @Test
    @Tag("slow")
    void everyReferencesTraceIsATreeOfMovesAndAddsUp() {
        for (String name : References.names()) {
            Solution solution = traced(References.named(name), "152743860", Labs.CORNER);
            SearchTrace trace = solution.trace();
            assertThat(trace.generatedByDepth().stream()
                            .mapToLong(Long::longValue)
                            .sum())
                    .as(name)
                    .isEqualTo(solution.nodes().generated());
            assertThat(trace.nodes())
                    .as(name)
                    .filteredOn(node -> node.parent() != null)
                    .isNotEmpty()
                    .allSatisfy(node -> {
                        Board parent = trace.nodes().get(node.parent()).board();
                        assertThat(parent.moves().stream().map(parent::move)).contains(node.board());
                    });
        }
    }

    @Test
    @Tag("slow")
    void aDeepeningSearchHasARoundForEachLimit() {
        Solution solution = traced(References.named("iddfs+"), "867254301", Labs.CORNER);
        List<SearchTrace.Round> rounds = solution.trace().rounds();
        assertThat(solution.isOptimal()).isTrue();
        assertThat(rounds)
                .extracting(SearchTrace.Round::limit)
                .isEqualTo(IntStream.rangeClosed(0, 31).boxed().toList());
        assertThat(rounds.stream().mapToLong(round -> round.nodes().pruned()).sum())
                .isPositive()
                .isEqualTo(solution.nodes().pruned());
        assertThat(solution.trace().complete()).isFalse();
    }

    @Test
    void aSolverThatReportsNothingIsObserved() throws IOException {
        Solution solution = traced(Labs.bfsAfter(""), "283164705", Labs.RING);
        assertThat(solution.boards()).hasSize(6).endsWith(Labs.RING);
        assertThat(solution.algorithm()).isEqualTo(Algorithm.BFS);
        assertThat(solution.trace().nodes())
                .hasSize((int) solution.nodes().generated())
                .filteredOn(SearchTrace.Node::onPath)
                .hasSize(6);
    }

    @Test
    @Tag("slow")
    void observedCountsGoOnBeyondTheLog() throws IOException {
        Solution solution = traced(Labs.bfsAfter(""), "867254301", Labs.CORNER);

        // Of the 181,440 boards, two are 31 moves away, and 221 are 30.
        assertThat(solution.nodes().generated()).isBetween(181_439L, 181_440L);
        assertThat(solution.nodes().expanded()).isBetween(181_217L, 181_438L);
        assertThat(solution.trace().complete()).isFalse();
    }

    @Test
    void aSolverThatDoesNotSearchIsNotSeen() {
        Submission told = Submission.ofSource("Told.java", """
            import java.util.*;
            import org.tilejudge.api.*;
            class Told implements Solver {
                public Optional<List<Move>> solve(Board start, Board goal) {
                    return Optional.of(List.of(Move.RIGHT, Move.RIGHT));
                }
            }""");
        Solution solution = traced(told, "123456078", Labs.CORNER);

        assertThat(solution.algorithm()).isEqualTo(Algorithm.UNKNOWN);
        assertThat(solution.nodes()).isNull();
        assertThat(solution.trace()).isNull();
    }

    @Test
    void nonsenseToldToTheListenerHarmsNoAnswer() {
        Submission muddled = Submission.ofSource("Muddled.java", """
                import java.util.*;
                import org.tilejudge.api.*;
                class Muddled implements Solver {
                    public Optional<List<Move>> solve(Board start, Board goal) {
                        return Optional.of(List.of(Move.RIGHT));
                    }
                    public Optional<List<Move>> solve(Board start, Board goal, SearchListener listener) {
                        listener.generated(() -> null, -5, 0);
                        listener.pruned(() -> Board.parse("12/30"), Integer.MAX_VALUE);
                        listener.expanded(() -> start, 0);
                        listener.generated(() -> goal, 1, 1);
                        return solve(start, goal);
                    }
                }""");
        Solution solution = traced(muddled, "123456708", Labs.CORNER);
        assertThat(solution.isOptimal()).isTrue();
        assertThat(solution.trace().nodes())
                .extracting(SearchTrace.Node::parent)
                .containsExactly(null, 0);
    }

    @Test
    void aChildThatGoesBackIsNotOnTheSolution() {
        Board start = Board.parse("123456078");
        Board next = Board.parse("123456708");
        List<SearchTrace.Node> nodes = List.of(
                new SearchTrace.Node(start, 0, 0, null, 1, false, true),
                new SearchTrace.Node(next, 1, 1, 0, 2, false, true));
        List<Board> path = List.of(start, next, Labs.CORNER);

        assertThat(SearchTrace.isOnPath(Labs.CORNER, 1, nodes, path)).isTrue();
        assertThat(SearchTrace.isOnPath(start, 1, nodes, path)).isFalse();
    }
}
