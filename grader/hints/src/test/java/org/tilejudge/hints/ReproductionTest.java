package org.tilejudge.hints;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;

/** Runs the JUnit test that comes with a smallest failure, on the solver that has the bug and on one that hasn't. */
@Tag("slow")
class ReproductionTest {

    @AutoClose
    private static final Judge JUDGE = LocalJudge.start();

    @Test
    void itFailsOnALongOutputAndCallsAProgramWithASolverOfItsOwn() {
        Submission program = Submission.ofSource("Main.java", """
                interface Solver { String solve(); }
                public class Main implements Solver {
                    public String solve() { return "ud".repeat(2000) + "x"; }
                    public static void main(String[] args) { System.out.println(new Main().solve()); }
                }""");
        Diagnosis diagnosis = new Diagnoser(JUDGE::judge).probe(Job.of(program, Problems.named("poj1077")), List.of());

        assertThat(run(requireNonNull(diagnosis.smallest()).reproduction().junit(), program))
                .isEqualTo(Verdict.WA);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            path-reversed/NodeBfs,    leftover-state/NodeBfs
            leftover-state/NodeBfs,   no-visited-set/NodeBfs
            off-by-one/Levels,        array-as-key/Levels
            tile-moves/ArrayBfs,      slow-visited-list/ArrayBfs
            """)
    void itFailsWithTheBugAndPassesWithout(String buggy, String rightOnThatBoard) {
        Job job = DiagnosisCase.named(buggy).job();
        String junit = requireNonNull(
                        new Diagnoser(JUDGE::judge).probe(job, List.of()).smallest())
                .reproduction()
                .junit();

        assertThat(run(junit, job.submission())).as(junit).isIn(Verdict.WA, Verdict.RE);
        assertThat(run(junit, DiagnosisCase.named(rightOnThatBoard).job().submission()))
                .as(junit)
                .isEqualTo(Verdict.AC);
    }

    private static Verdict run(String junit, Submission submission) {
        Question tests =
                new Question.UnitTests(Submission.ofSource("BoardTest.java", junit), Map.of(), List.of(), Map.of(), "");
        return JUDGE.judge(Job.of(submission, Problem.of("pasted", "", tests, Limits.DEFAULT, List.of())))
                .verdict();
    }
}
