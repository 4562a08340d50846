package org.tilejudge.contest.judging;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.puzzle.ShortestPaths;

/** What waits for the judge. */
public sealed interface QueuedWork {

    /** Returns the number of the entrant whose it is. */
    long owner();

    /** A submission. */
    record Stored(StoredSubmission submission) implements QueuedWork {
        @Override
        public long owner() {
            return submission.owner();
        }
    }

    /**
     * A trial run.
     *
     * @param own the boards to run on, or none for the examples
     */
    record Trial(long owner, ContestProblem problem, Submission submission, List<Puzzle> own) implements QueuedWork {

        /** Returns its tests, which for a large board of one's own takes a search. */
        List<TestCase> tests() {
            if (own.isEmpty()) {
                return problem.exampleTests();
            }
            Format format = problem.asJudged().format();
            String answer = own.stream()
                    .map(puzzle -> format.writeAnswer(ShortestPaths.pathIfNear(puzzle)) + "\n")
                    .collect(joining());
            return List.of(new TestCase("own", format.writeInput(own), answer, 1, Map.of()));
        }
    }
}
