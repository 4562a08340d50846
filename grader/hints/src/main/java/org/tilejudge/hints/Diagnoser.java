package org.tilejudge.hints;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;

/**
 * Looks for the smallest board on which a submission fails, and for the causes. Any number of threads may share it.
 *
 * <pre>{@code
 * Diagnosis diagnosis = new Diagnoser(judge::judge).after(job, judge.judge(job));
 * }</pre>
 *
 * <p>All that it is given may show in a hint, so it must never be given a hidden test.
 */
public final class Diagnoser {

    private static final Set<Verdict> EXPLICABLE =
            Set.of(Verdict.WA, Verdict.PC, Verdict.RE, Verdict.TLE, Verdict.MLE, Verdict.OLE);

    private final Function<Job, Result> judge;
    private final @Nullable String reference;

    /** Runs its probes on this judge, which may be a cache or a queue. */
    public Diagnoser(Function<Job, Result> judge) {
        this(judge, null);
    }

    /** Takes the reference whose paths are short enough and whose order is to be followed, if there is one. */
    public Diagnoser(Function<Job, Result> judge, @Nullable String reference) {
        this.judge = judge;
        this.reference = reference;
    }

    /** Tells whether a verdict is of a kind that probes can explain. */
    public static boolean explains(Verdict verdict) {
        return EXPLICABLE.contains(verdict);
    }

    /** Diagnoses a job that has been judged. */
    public Diagnosis after(Job job, Result result) {
        Verdict ofTests =
                Verdict.overall(result.tests().stream().map(TestResult::verdict).toList());
        Diagnosis failures = explains(ofTests) ? probe(job, result.tests()) : Diagnosis.NONE;
        return !result.tests().isEmpty() && mayLearnFromASurvey(job, ofTests) ? failures.and(survey(job)) : failures;
    }

    /** Tells whether a survey could add to the diagnosis of a job with this verdict. */
    public boolean mayLearnFromASurvey(Job job, Verdict verdict) {
        return job.problem().question() instanceof Question.Puzzles asked
                && !isAReference(job)
                && (reference != null
                        ? verdict.passed() || explains(verdict)
                        : verdict.passed()
                                && asked.wants() != Problem.Wants.ANY
                                && Overestimate.isPossibleIn(job.submission()));
    }

    /**
     * Diagnoses a submission that is known to fail somewhere. The job's tests show what the problem may ask.
     *
     * @param seen what became of those tests, or empty if they weren't run
     */
    public Diagnosis probe(Job job, List<TestResult> seen) {
        if (!(job.problem().question() instanceof Question.Puzzles)) {
            return Diagnosis.NONE;
        }
        Probing probing = probing(job);
        List<FailedTest> failed = FailedTest.among(seen, job.problem());
        probing.runStages();
        probing.repeat(failed);
        if (probing.failures().isEmpty()) {
            return Diagnosis.NONE;
        }
        NearerFailure.find(probing);
        List<Hint> hints = isAReference(job) ? List.of() : new CauseFinder(probing).find(failed);
        return new Diagnosis(Counterexample.of(probing.failures().get(0), probing), hints, List.of(), null);
    }

    /** Watches a job's submission on a few boards of the kind that its tests have. It must be about puzzles. */
    public Survey survey(Job job) {
        return new Survey(probing(job));
    }

    /** Tells whether a submission is right on near boards at two distances, as no fixed answer can be. */
    public boolean solvesNearBoards(Job job) {
        Probing probing = probing(job);
        probing.run(probing.stages.near());
        return probing.results().stream()
                        .filter(result -> result.test().verdict().passed())
                        .map(ProbeResult::distance)
                        .distinct()
                        .count()
                > 1;
    }

    /** A reference whose paths are long is meant to have them. */
    private static boolean isAReference(Job job) {
        return job.submission().origin() == Submission.Origin.REFERENCE;
    }

    private Probing probing(Job job) {
        return new Probing(job, new Standard(job.problem().puzzles(), reference), judge);
    }
}
