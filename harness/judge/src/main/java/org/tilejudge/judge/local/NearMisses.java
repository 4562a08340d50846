package org.tilejudge.judge.local;

import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;

/**
 * Runs a test again where it has failed by little time, and takes the quickest run. A busy machine stretches processor
 * time too, and most of all what goes to memory. It serves one job, on any number of threads.
 */
final class NearMisses {

    private static final int MOST_RUNS = 3;

    /** Repeating a run that was stopped costs a whole limit, so that is given up once it hasn't helped. */
    private volatile boolean stoppedTwice;

    /** One run of a test. */
    interface Run<E extends Exception> {
        TestResult get() throws E;
    }

    <E extends Exception> TestResult leastOf(Run<E> run) throws E {
        TestResult least = run.get();
        int runs = 1;
        for (; runs < MOST_RUNS && isNearMiss(least); runs++) {
            TestResult again = run.get();
            if (isStopped(least) && isStopped(again)) {
                stoppedTwice = true;
            }
            boolean ranThrough =
                    again.verdict().passed() || again.verdict() == Verdict.WA || again.verdict() == Verdict.TLE;
            least = ranThrough && again.cpu().compareTo(least.cpu()) < 0 ? again : least;
        }
        return runs == 1 ? least : least.with(least.effort(), Message.of(Reasons.REPEATED, runs));
    }

    private boolean isNearMiss(TestResult test) {
        return test.verdict() == Verdict.TLE
                && (!isStopped(test) || (!stoppedTwice && Reasons.says(test, Reasons.SLOWED_BY_MEMORY)));
    }

    private static boolean isStopped(TestResult test) {
        return test.verdict() == Verdict.TLE && !Reasons.says(test, Reasons.NEAR_TIME_LIMIT);
    }
}
