package org.tilejudge.judge.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.targeted.TargetedTests;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.puzzle.SlipBoards;

class DescribedProblemTest {
    private static final Problem EIGHT = Problems.named("eight");
    private static final Board SPIRAL = Board.parse("123804765");
    private static final RunDescription OWN_GOAL = RunDescription.PLAIN.withGoal(SPIRAL);

    @Test
    void aProgramWithItsOwnGoalGetsBoardsAsFarFromThat() {
        Problem drawn = DescribedProblem.of(EIGHT, OWN_GOAL);

        assertThat(DescribedProblem.sharedGoal(drawn)).contains(SPIRAL);
        // No board is 31 moves from the spiral.
        assertThat(distances(TargetedTests.without(drawn)))
                .isEqualTo(distances(TargetedTests.without(EIGHT)).stream()
                        .map(moves -> Math.min(moves, 30))
                        .toList())
                .contains(-1, 0, 30);
        assertThat(DescribedProblem.of(drawn, OWN_GOAL)).isEqualTo(drawn);
    }

    @Test
    void boardsThatShowSlipsAreReplacedByThoseOfItsGoal() {
        Problem drawn = DescribedProblem.of(EIGHT, OWN_GOAL);

        assertThat(starts(drawn)).containsAll(SlipBoards.to(SPIRAL).shown(0, 30));
    }

    @Test
    void hiddenOnesStayHiddenAndWithinTheDistancesAndARandomTestGetsNone() {
        Board usual = EIGHT.format().goal();
        String slips = EIGHT.format()
                .writeInput(SlipBoards.to(usual).hidden(0, 31, 1).stream()
                        .limit(4)
                        .map(start -> new Puzzle(start, usual))
                        .toList());
        Problem targeted = EIGHT.withTests(List.of(TestCase.of("a-targeted", slips)));
        Problem random = EIGHT.withTests(List.of(TestCase.of("a", slips)));
        Problem drawn = DescribedProblem.of(targeted, OWN_GOAL);
        SlipBoards spiral = SlipBoards.to(SPIRAL);

        assertThat(starts(drawn)).allMatch(spiral::has).doesNotContainAnyElementsOf(SlipBoards.few(SPIRAL));
        assertThat(distances(drawn))
                .allMatch(moves ->
                        moves >= Collections.min(distances(targeted)) && moves <= Collections.max(distances(targeted)));
        assertThat(starts(DescribedProblem.of(random, OWN_GOAL))).noneMatch(spiral::has);
        assertThat(drawn.tests().get(0).input()).startsWith("123587604 123804765\n683104275 123804765\n");
    }

    /** Marks hang on them. */
    @Test
    void theSameTestGivesTheSameBoardsInEveryRelease() {
        Problem one = EIGHT.withTests(List.of(TestCase.of("a", "413726580 123456780\n213456780 123456780\n")));

        assertThat(DescribedProblem.of(one, OWN_GOAL).tests().get(0).input())
                .isEqualTo("260143875 123804765\n624578103 123804765\n");
    }

    @Test
    void aProgramThatIsToldTheGoalGetsTheTestsAsTheyAre() {
        RunDescription run = RunDescription.PLAIN.withCall(List.of("<start>", "<goal>"), List.of(), Map.of());

        assertThat(DescribedProblem.of(EIGHT, run).tests()).isEqualTo(EIGHT.tests());
    }

    @Tag("slow")
    @Test
    void aProgramThatCountsGetsTheLengthsThatAreOnFile() {
        Problem large = Problems.named("uva10181");
        RunDescription counts =
                RunDescription.PLAIN.withOutput(new RunDescription.Output(RunDescription.Form.COUNT, "", "", ""));

        assertThat(distances(DescribedProblem.of(large, counts))).isEqualTo(distances(large));
    }

    @Test
    void aDescriptionThatDoesNotFitIsRefused() {
        Problem tokens = EIGHT.withQuestion(new Question.Tokens(List.of()));
        RunDescription tenthCell = RunDescription.PLAIN.withCall(List.of("<start 10>"), List.of(), Map.of());

        assertThatThrownBy(() -> DescribedProblem.fitting(OWN_GOAL, EIGHT, Board.parse("123456780")))
                .hasMessageContaining("123804765");
        assertThatThrownBy(() -> DescribedProblem.fitting(OWN_GOAL, Problems.named("fifteen"), null))
                .hasMessageContaining("4x4");
        assertThatThrownBy(() -> DescribedProblem.fitting(tenthCell, EIGHT, null))
                .hasMessageContaining("1 to 9");
        assertThatThrownBy(() -> DescribedProblem.fitting(tenthCell, tokens, null))
                .hasMessageContaining("<input>");
        assertThatThrownBy(() -> DescribedProblem.fitting(new RunMode.Auto(null), tokens, null))
                .hasMessageContaining("replaying");
    }

    private static List<Board> starts(Problem problem) {
        return problem.tests().stream()
                .flatMap(test -> problem.format().readInput(test.input()).stream())
                .map(Puzzle::start)
                .toList();
    }

    private static List<Integer> distances(Problem problem) {
        return problem.tests().stream()
                .flatMap(test -> problem.format().readInput(test.input()).stream())
                .map(puzzle -> ShortestPaths.distance(puzzle).orElse(-1))
                .toList();
    }
}
