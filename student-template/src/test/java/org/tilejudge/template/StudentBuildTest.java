package org.tilejudge.template;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

class StudentBuildTest {

    private static final String SOLVER_TEST = "solver.MySolverTest";
    private static final String STRUCTURE_TEST = "solver.StructureTest";
    private static final int SOLVER_CASES = 10;

    private static final String BFS = """
            Map<Board, Move> arrivedBy = new HashMap<>();
            arrivedBy.put(start, null);
            Queue<Board> queue = new ArrayDeque<>(List.of(start));
            while (!queue.isEmpty() && !arrivedBy.containsKey(goal)) {
                Board board = queue.remove();
                for (Move move : board.moves()) {
                    Board next = board.move(move);
                    if (!arrivedBy.containsKey(next)) {
                        arrivedBy.put(next, move);
                        queue.add(next);
                    }
                }
            }
            if (!arrivedBy.containsKey(goal)) {
                return Optional.empty();
            }
            List<Move> path = new ArrayList<>();
            for (Board board = goal; !board.equals(start); board = board.move(path.get(0).opposite())) {
                path.add(0, arrivedBy.get(board));
            }
            """;

    /** Compiled once and copied for each test, because compiling the rules is most of the cost. */
    private static StudentProject fresh;

    private StudentProject project;

    @BeforeAll
    static void compileTemplate(@TempDir Path folder) throws IOException {
        fresh = StudentProject.create(folder);
    }

    @BeforeEach
    void copyProject(@TempDir Path folder) throws IOException {
        project = fresh.copyTo(folder.resolve("my solver"));
    }

    @Test
    void theStubSkipsItsTestsAndKeepsToTheRules() throws Exception {
        TestExecutionSummary solverTests = project.run(SOLVER_TEST);

        assertThat(failures(solverTests)).isEmpty();
        assertThat(solverTests.getTestsAbortedCount()).isEqualTo(SOLVER_CASES);
        assertPasses(STRUCTURE_TEST, 1);
    }

    @Test
    void anOrdinaryBfsPassesEverything() throws Exception {
        project.fillIn(BFS + "return Optional.of(path);");

        assertPasses(SOLVER_TEST, SOLVER_CASES);
        assertPasses(STRUCTURE_TEST, 1);
    }

    @Test
    void aDetourFailsAsTooLong() throws Exception {
        project.fillIn(BFS + """
                if (path.size() == 5) {
                    path.addAll(0, List.of(path.get(0), path.get(0).opposite()));
                }
                return Optional.of(path);
                """);

        assertThat(failures(project.run(SOLVER_TEST)))
                .singleElement()
                .asString()
                .contains("only a shortest one");
    }

    @Test
    void anAStarThatCountsTheBlankFailsATestThatIsNamedByItsBoard() throws Exception {
        project.fillIn("""
                record Node(Board board, List<Move> path, int priority) {}
                Queue<Node> open = new PriorityQueue<>(Comparator.comparingInt(Node::priority));
                Set<Board> closed = new HashSet<>();
                int[] homes = new int[9];
                for (int cell = 0; cell < 9; cell++) {
                    homes[goal.tiles()[cell]] = cell;
                }
                for (open.add(new Node(start, List.of(), 0)); !open.isEmpty() && closed.size() < 30_000; ) {
                    Node node = open.remove();
                    if (node.board().equals(goal)) {
                        return Optional.of(node.path());
                    }
                    for (Move move : closed.add(node.board()) ? node.board().moves() : List.<Move>of()) {
                        List<Move> path = new ArrayList<>(node.path());
                        path.add(move);
                        int[] tiles = node.board().move(move).tiles();
                        int priority = path.size();
                        for (int cell = 0; cell < 9; cell++) {
                            int home = homes[tiles[cell]];
                            priority += Math.abs(cell / 3 - home / 3) + Math.abs(cell % 3 - home % 3);
                        }
                        open.add(new Node(node.board().move(move), path, priority));
                    }
                }
                return Optional.empty();
                """);

        assertThat(project.run(SOLVER_TEST).getFailures())
                .filteredOn(failure -> failure.getException().toString().contains("only a shortest one"))
                .extracting(failure -> failure.getTestIdentifier().getLegacyReportingName())
                .contains("from742163580To123456780()");
    }

    @Test
    void aWrongPathIsToldWhereItWentWrong() throws Exception {
        project.fillIn("return Optional.of(List.of(Move.DOWN));");

        assertThat(failures(project.run(SOLVER_TEST)))
                .hasSize(SOLVER_CASES)
                .anyMatch(text -> text.contains("move 1 from 283164705: the blank cannot go DOWN"))
                .anyMatch(text -> text.contains("from 123405786 ends on the wrong board"));
    }

    @Test
    void alwaysSayingUnreachablePassesOneCase() throws Exception {
        project.fillIn("return Optional.empty();");

        assertThat(failures(project.run(SOLVER_TEST))).hasSize(SOLVER_CASES - 1);
    }

    @Test
    void changingAnUnmodifiableListIsNotTakenForTheStub() throws Exception {
        project.fillIn("start.moves().clear(); return Optional.empty();");

        assertThat(failures(project.run(SOLVER_TEST)))
                .hasSize(SOLVER_CASES)
                .allMatch(text -> text.contains("UnsupportedOperationException"));
    }

    @Test
    void brokenRulesFailWithTheirPlacesAndFixes() throws Exception {
        project.fillIn("System.out.println(start); return Optional.empty();");
        project.register("solver.MySolver # mine\r\n\r\n  solver.Gone\r\n");

        assertThat(failures(project.run(STRUCTURE_TEST)))
                .singleElement()
                .asString()
                .hasLineCount(3)
                .containsPattern("solver/MySolver.java:\\d+ \\[no-stdout] .* System.err")
                .contains("org.tilejudge.api.Solver [solver-registered] solver.Gone is registered");
    }

    private void assertPasses(String testClass, int cases) throws Exception {
        TestExecutionSummary summary = project.run(testClass);

        assertThat(failures(summary)).isEmpty();
        assertThat(summary.getTestsSucceededCount()).isEqualTo(cases);
    }

    private static List<String> failures(TestExecutionSummary summary) {
        return summary.getFailures().stream()
                .map(failure -> failure.getException().toString())
                .toList();
    }
}
