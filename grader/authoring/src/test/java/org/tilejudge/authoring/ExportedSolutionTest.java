package org.tilejudge.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.puzzle.BoardGenerator;

/** The solution that an export adds earns a full score, within the problem's limits. */
class ExportedSolutionTest {
    @TempDir
    Path folder;

    @Tag("exhaustive")
    @ParameterizedTest
    @MethodSource("org.tilejudge.judge.problem.Problems#ids")
    void onEveryShippedProblem(String id) throws IOException {
        assertAccepted(Problems.named(id).withDriver(""));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"1 0/3 2, GRID", "1 2 0 3, BRACKETS", "1 2/0 3/4 5, COUNTED_SPACED", "7 1 0 3/4 5 6 2, START_AND_GOAL"})
    void onOtherShapesAndGoals(String typed, Layout layout) throws IOException {
        Board goal = Board.parse(typed.contains("/") ? typed : typed + "/");
        Format format = new Format(layout, Notation.COUNT_AND_MOVES, "no \"way\"", goal);
        BoardGenerator boards = new BoardGenerator(goal, 1);
        List<Puzzle> puzzles = IntStream.range(0, 20)
                .mapToObj(index -> new Puzzle(index % 4 == 0 ? boards.unreachable() : boards.reachable(), goal))
                .toList();

        assertAccepted(Problem.of(
                "own",
                "Own",
                new Question.Puzzles(format, Problem.Boards.MANY, Problem.Wants.SHORTEST, null),
                Limits.DEFAULT,
                List.of(TestCase.of("1", format.writeInput(puzzles)), StatementWriter.example(format))));
    }

    private void assertAccepted(Problem problem) throws IOException {
        Path source = Files.writeString(folder.resolve("Shortest.java"), PackagePrograms.solution(problem.puzzles()));
        try (Judge judge = LocalJudge.start()) {
            Result result = judge.judge(Job.of(Submissions.read(source), problem));

            assertThat(result.verdict()).as(result.message()).isEqualTo(Verdict.AC);
        }
    }
}
