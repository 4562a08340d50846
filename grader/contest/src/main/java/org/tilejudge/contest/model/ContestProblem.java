package org.tilejudge.contest.model;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.exercise.Draw;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.StructurePolicy;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.message.Language;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Digests;

/**
 * A problem as a contest poses it.
 *
 * @param source where it comes from, for an export
 */
public record ContestProblem(
        String label,
        Map<Language, Statement> statements,
        Exercise.Judged exercise,
        Ranking ranking,
        SubmissionRules rules,
        Source source) {

    /** What contestants read. */
    public record Statement(String title, String markdown) {}

    /**
     * What {@code grade} needs to make the same tests.
     *
     * @param folder {@code null} for a problem that ships
     * @param keys those of an assignment's part that say how tests are drawn
     */
    public record Source(@Nullable Path folder, Draw draw, Map<String, String> keys) {}

    /** Returns the statement for a reader. */
    public Statement statement(Language language) {
        return requireNonNull(statements.get(language));
    }

    /** Returns all its tests. The examples go first, so that nothing a hidden test leaves behind can show in theirs. */
    public Problem asJudged() {
        Problem hidden = exercise.scored();
        Problem shown = exercise.examples();
        return shown == null
                ? hidden
                : hidden.withTests(Stream.concat(shown.tests().stream(), hidden.tests().stream())
                        .toList());
    }

    /** Returns how many of its tests are examples, which are shown in full. */
    public int examples() {
        return exampleTests().size();
    }

    /** Returns the rules for a submission. A pace-setter is ours, so none on its code hold for it. */
    public SubmissionRules rulesFor(Submission submission) {
        return submission.origin() == Submission.Origin.REFERENCE ? SubmissionRules.NONE.with(rules.examples()) : rules;
    }

    /** Returns the points that breaking the template's rules takes off, if it takes any. */
    public Optional<Points> rulesCost() {
        return rules.structure() instanceof StructurePolicy.Costs costs
                ? Optional.of(costs.points())
                : Optional.empty();
    }

    /** Returns the job for a submission. */
    public Job job(Submission submission) {
        Job job = exercise.on(asJudged()).job(submission, rulesFor(submission));
        return ranking == Ranking.SCORE
                ? job.withEfficiencyAgainst(reference())
                : job.withPurpose(Job.Purpose.PASS_OR_FAIL);
    }

    /** Returns the job for a trial run on some tests. */
    public Job trial(Submission submission, List<TestCase> tests) {
        return exercise.on(exercise.scored().withTests(tests))
                .job(submission, rules)
                .withPurpose(Job.Purpose.PASS_OR_FAIL);
    }

    /** Returns the examples' tests. */
    public List<TestCase> exampleTests() {
        return exercise.examples() == null ? List.of() : exercise.examples().tests();
    }

    /** Tells whether the judge can work out the answer to an input of one's own. */
    public boolean takesOwnInput() {
        return exercise.scored().question() instanceof Question.Puzzles;
    }

    /** Returns a hash of all that a judgement depends on, but the submission. Stored judgements carry it. */
    public String basis() {
        return Digests.ofLines(asJudged().digest(), examples(), ranking, rules.structure(), rules.tables());
    }

    /** Steps are counted only against a reference, though the board has no use for the comparison. */
    private String reference() {
        return exercise.scored()
                        .question()
                        .boardFormat()
                        .filter(format -> ShortestPaths.hasTable(format.goal()))
                        .isPresent()
                ? "astar"
                : "beam";
    }
}
