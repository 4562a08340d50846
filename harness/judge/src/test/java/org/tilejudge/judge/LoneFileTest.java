package org.tilejudge.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.judge.problem.Problems;

/** Somebody who hands in one file has no project, and hears nothing of a project's folders. */
class LoneFileTest {

    @AutoClose
    private static final Judge JUDGE = Fixtures.judge();

    private static final String SOLVER = """
            import java.util.*;
            import org.tilejudge.api.*;
            public class Lone implements Solver {
                public Optional<List<Move>> solve(Board start, Board goal) {
                    return start.equals(goal) || new java.io.File("moves").exists() ? Optional.of(List.of()) : null;
                }
            }
            """;

    @ParameterizedTest
    @ValueSource(strings = {"Lone.java", "homework/Lone.java"})
    void itsAdviceNamesNoFolder(String path) {
        assertThat(advice(path))
                .containsExactly(
                        "Classes without a package line are outside package solver."
                                + " Start the file with \"package solver;\".",
                        "A Solver or Heuristic can reach File.exists here, but a solver may not touch files."
                                + " Compute what you need.");
    }

    @Test
    void aProjectIsToldWhereThingsGo() {
        assertThat(String.join(" ", advice("src/main/java/Lone.java")))
                .contains(
                        "to src/main/java/solver and start each with \"package solver;\"",
                        "src/main/resources/META-INF");
    }

    private static List<String> advice(String path) {
        Problem solved = Problems.named("eight").withTests(List.of(TestCase.of("solved", "123456780 123456780")));
        return JUDGE.judge(Job.of(Submission.ofSource(path, SOLVER), solved)).structure().stream()
                .map(Finding::message)
                .toList();
    }
}
