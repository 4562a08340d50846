package org.tilejudge.contest.judging;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.model.SubmissionReport;
import org.tilejudge.contest.store.SubmissionStore;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.InputException;

/**
 * Threads that judge. Nothing is written when a submission is taken, and its judgement is one transaction, so after a
 * crash it either has been judged or still waits.
 */
public final class Dispatcher implements AutoCloseable {
    private static final int TRIES = 3;
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final Duration PAUSE_FOR_THE_DISK = Duration.ofSeconds(5);

    private final Contest contest;
    private final SubmissionStore ledger;
    private final Judge judge;
    private final Consumer<String> log;
    private final JudgingQueue turns;
    private final Map<Long, SubmissionReport> underWay = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(Dispatcher::daemon);

    /** Judges nothing yet. */
    public Dispatcher(Contest contest, SubmissionStore ledger, Judge judge, Consumer<String> log) {
        this.contest = contest;
        this.ledger = ledger;
        this.judge = judge;
        this.log = log;
        this.turns = new JudgingQueue(ledger);
    }

    /** Starts judging this many submissions at once. */
    public void start(int jobs) {
        for (int job = 0; job < jobs; job++) {
            threads.execute(this::work);
        }
    }

    /** Has the queue looked at again. */
    public void wake() {
        turns.wake();
    }

    /** Sends submissions back to the queue. Each keeps its verdict until it has the new one. */
    public void rejudge(List<StoredSubmission> receipts) {
        ledger.reopen(receipts);
        wake();
    }

    /** Returns the tests so far of a submission that is with the judge. */
    public Optional<SubmissionReport> progress(StoredSubmission receipt) {
        return Optional.ofNullable(underWay.get(receipt.number())).filter(any -> receipt.waiting());
    }

    /** Doesn't wait for the judge, which may be stuck. What it has in hand is judged at the next start. */
    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void work() {
        try {
            while (!threads.isShutdown()) {
                takeATurn();
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void takeATurn() throws InterruptedException {
        try {
            StoredSubmission receipt = turns.take();
            try {
                judge(receipt);
            } finally {
                underWay.remove(receipt.number());
                turns.done(receipt);
            }
        } catch (RuntimeException e) {
            if (!threads.isShutdown()) {
                log.accept("the database failed, and judging will go on once it works: " + e);
                Thread.sleep(PAUSE_FOR_THE_DISK.toMillis());
            }
        }
    }

    private void judge(StoredSubmission receipt) throws InterruptedException {
        ContestProblem challenge = contest.find(receipt.problem()).orElse(null);
        if (challenge == null) {
            // A trial run of an organiser's or a pace-setter's, on a problem that has been dropped since.
            ledger.settle(receipt, new Judgement(Verdict.CE, 0, null, ""), SubmissionReport.NONE);
            return;
        }
        Job job = challenge.job(ledger.submission(receipt));
        ContestResult assessment = attempt(receipt, challenge, job);
        for (int tried = 1; tried < TRIES && assessment.judgement().verdict() == Verdict.JE; tried++) {
            Thread.sleep(PAUSE.toMillis() * tried);
            assessment = attempt(receipt, challenge, job);
        }
        // Closing kills the judge's processes, and what it says then is no verdict.
        if (!threads.isShutdown()) {
            ledger.settle(receipt, assessment.judgement(), assessment.report());
            if (assessment.judgement().verdict() == Verdict.JE) {
                log.accept("submission " + receipt.number() + " could not be judged: "
                        + assessment.report().fault());
            }
        }
    }

    private ContestResult attempt(StoredSubmission receipt, ContestProblem challenge, Job job) {
        underWay.put(receipt.number(), SubmissionReport.NONE);
        try {
            return ContestResult.of(
                    challenge,
                    job,
                    judge.judge(
                            job,
                            test -> underWay.computeIfPresent(
                                    receipt.number(), (number, sofar) -> withTest(sofar, challenge, test))));
        } catch (InputException e) {
            return ContestResult.unfit(challenge, String.valueOf(e.getMessage()));
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            return ContestResult.failed(challenge, e.toString());
        }
    }

    /**
     * Tests come in the job's order. One that doesn't is left for the result, lest a hidden one pass for an example.
     */
    private static SubmissionReport withTest(SubmissionReport sofar, ContestProblem challenge, TestResult test) {
        int index = sofar.tests().size();
        List<TestCase> tests = challenge.problem().tests();
        return index < tests.size() && tests.get(index).name().equals(test.name())
                ? sofar.and(ContestResult.line(challenge, index, test))
                : sofar;
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "tilejudge-contest");
        thread.setDaemon(true);
        return thread;
    }
}
