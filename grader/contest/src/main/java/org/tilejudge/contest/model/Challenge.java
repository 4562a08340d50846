package org.tilejudge.contest.model;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Submission;
import org.tilejudge.message.Language;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Digests;

/**
 * A problem as a contest poses it.
 *
 * @param problem with the examples as its first tests, so that nothing a hidden test leaves behind can show in theirs
 * @param examples how many of its tests are shown in full
 * @param source where it comes from, for an export
 */
public record Challenge(
        String label,
        Map<Language, Statement> statements,
        Problem problem,
        int examples,
        Ranking ranking,
        Policy.Structure structure,
        Job.Tables tables,
        Source source) {

    /** What contestants read. */
    public record Statement(String title, String markdown) {}

    /**
     * What {@code grade} needs to make the same tests.
     *
     * @param folder {@code null} for a problem that ships
     * @param keys those of an assignment's part that say how tests are drawn
     */
    public record Source(@Nullable Path folder, Map<String, String> keys) {}

    /** Returns the statement for a reader. */
    public Statement statement(Language language) {
        return requireNonNull(statements.get(language));
    }

    /** Returns the job for a submission. A pace-setter is ours, so no policy holds for it. */
    public Job job(Submission submission) {
        boolean ours = submission.origin() == Submission.Origin.REFERENCE;
        return new Job(
                submission,
                problem,
                !ours && structure.fails(submission) ? Job.Structure.REQUIRED : Job.Structure.ADVISORY,
                ours ? Job.Tables.ALLOWED : tables,
                submission.entry(),
                ranking == Ranking.SCORE ? yardstick() : null);
    }

    /** Returns a hash of all that a judgement depends on, but the submission. */
    public String basis() {
        return Digests.ofLines(problem.digest(), examples, ranking, structure, tables);
    }

    /** Steps are counted only against a reference, though the board has no use for the comparison. */
    private String yardstick() {
        return problem.question()
                        .boardFormat()
                        .filter(format -> ShortestPaths.hasTable(format.goal()))
                        .isPresent()
                ? "astar"
                : "beam";
    }
}
