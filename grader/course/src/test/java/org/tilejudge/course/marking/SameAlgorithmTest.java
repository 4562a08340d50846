package org.tilejudge.course.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.local.LocalJudge;

@Tag("slow")
class SameAlgorithmTest {

    private static final String ONE_MOVE = """
            import java.util.*; import org.tilejudge.api.*;
            public class %s implements Solver {
                public Optional<List<Move>> solve(Board start, Board goal) {
                    for (Move move : start.moves()) {
                        if (start.move(move).equals(goal)) return Optional.of(List.of(move));
                    }
                    return Optional.of(List.of());
                }
            }""";

    @Test
    void aClassThatWasChosenAtTheDeskIsNotLookedForUnderThePartsName(@TempDir Path folder) throws IOException {
        Assignment assignment = AssignmentFile.read(Files.writeString(folder.resolve("a.yaml"), """
                schema: 1
                title: Synthetic
                seed: s
                structure: advisory
                parts:
                  one: {points: 10, class: One, distances: 1, unreachable: none, hidden-tests: 1}
                  two: {points: 10, class: Two, distances: 1, unreachable: none, hidden-tests: 1}
                """));
        Map<String, String> sources =
                Map.of("One.java", ONE_MOVE.formatted("One"), "Second.java", ONE_MOVE.formatted("Second"));
        InstructorInput chosen = new InstructorInput(
                Person.of("s", ""), Map.of(), List.of(), List.of(), OwnRuns.NONE.with(Map.of("two", "Second")));

        try (Judge judge = LocalJudge.start()) {
            Feedback feedback = new Marker(assignment, judge)
                    .mark(chosen, new Submission("s", Submission.Origin.LOOSE, sources, Map.of(), null), 0);

            assertThat(feedback.grade().points()).hasToString("20");
        }
    }
}
