package org.tilejudge.hints;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;

/**
 * Looks for the smallest board on which a submission fails, and for the cause. Any number of threads may share it.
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

    /** Those that need no further run come first. */
    private static final List<BugDetector> DETECTORS = List.of(
            new WrongOutput(),
            new WrongMoves(),
            new OffByOne(),
            new LeftOverState(),
            new NoUnsolvableCheck(),
            new EdgeWrap(),
            new WrongGoal(),
            new WrongParity(),
            new DepthLimit(),
            new Overestimate(),
            new DepthFirst(),
            new NoVisitedSet(),
            new SlowList());

    private final Function<Job, Result> judge;

    /** Runs its probes on this judge, which may be a cache or a queue. */
    public Diagnoser(Function<Job, Result> judge) {
        this.judge = judge;
    }

    /** Tells whether a verdict is of a kind that probes can explain. */
    public static boolean explains(Verdict verdict) {
        return EXPLICABLE.contains(verdict);
    }

    /** Diagnoses a job that has been judged. If no test failed, it runs nothing. */
    public Diagnosis after(Job job, Result result) {
        Verdict ofTests =
                Verdict.overall(result.tests().stream().map(TestResult::verdict).toList());
        return explains(ofTests) ? probe(job, result.tests()) : Diagnosis.NONE;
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
        Evidence evidence = new Evidence(job, judge);
        for (Supplier<List<Probe>> stage : evidence.stages().inOrder(seen)) {
            if (evidence.failures().isEmpty() && evidence.canRun()) {
                evidence.run(stage.get());
            }
        }
        evidence.tryTheFarthestIfCutShort();
        if (evidence.failures().isEmpty()) {
            return Diagnosis.NONE;
        }
        List<Hint> hints = DETECTORS.stream()
                .map(detector -> detector.explain(evidence))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        return new Diagnosis(
                Counterexample.of(evidence.failures().get(0), job.problem().puzzles()), hints);
    }
}
