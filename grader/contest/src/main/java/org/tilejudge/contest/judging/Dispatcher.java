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
import org.tilejudge.message.Message;

/**
 * Runs the threads that judge waiting submissions. Nothing is written when a submission is taken, and its judgement is
 * one transaction, so after a crash it either has been judged or still waits.
 */
public final class Dispatcher implements AutoCloseable {
    private static final int TRIES = 3;
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final Duration PAUSE_FOR_THE_DISK = Duration.ofSeconds(5);

    private final Contest contest;
    private final SubmissionStore submissions;
    private final Judge judge;
    private final Consumer<Message> log;
    private final JudgingQueue queue;
    private final Map<Long, SubmissionReport> inProgress = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(Dispatcher::daemon);

    /** Prepares to judge, which begins at {@link #start}. */
    public Dispatcher(Contest contest, SubmissionStore submissions, Judge judge, Consumer<Message> log) {
        this.contest = contest;
        this.submissions = submissions;
        this.judge = judge;
        this.log = log;
        this.queue = new JudgingQueue(submissions);
    }

    /** Starts judging this many submissions at once. */
    public void start(int jobs) {
        for (int job = 0; job < jobs; job++) {
            threads.execute(this::work);
        }
    }

    /** Tells idle threads that a submission may be waiting. */
    public void wake() {
        queue.wake();
    }

    /** Sends submissions back to the queue. Each keeps its verdict until it has the new one. */
    public void rejudge(List<StoredSubmission> chosen) {
        submissions.reopen(chosen);
        wake();
    }

    /** Returns the tests so far of a submission that is with the judge. */
    public Optional<SubmissionReport> progress(StoredSubmission submission) {
        return Optional.ofNullable(inProgress.get(submission.number())).filter(any -> submission.waiting());
    }

    /** Doesn't wait for the judge, which may be stuck. Submissions in progress are judged at the next start. */
    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void work() {
        try {
            while (!threads.isShutdown()) {
                judgeNext();
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void judgeNext() throws InterruptedException {
        try {
            StoredSubmission submission = queue.take();
            try {
                judge(submission);
            } finally {
                inProgress.remove(submission.number());
                queue.done(submission);
            }
        } catch (RuntimeException e) {
            if (!threads.isShutdown()) {
                log.accept(Message.of("contest.log.database", e));
                Thread.sleep(PAUSE_FOR_THE_DISK.toMillis());
            }
        }
    }

    private void judge(StoredSubmission submission) throws InterruptedException {
        ContestProblem problem = contest.find(submission.problem()).orElse(null);
        if (problem == null) {
            // A trial run of an organiser's or a pace-setter's, on a problem that has been dropped since.
            submissions.saveJudgement(submission, new Judgement(Verdict.CE, 0, null, ""), SubmissionReport.NONE);
            return;
        }
        Job job = problem.job(submissions.submission(submission));
        ContestResult outcome = attempt(submission, problem, job);
        for (int tried = 1; tried < TRIES && outcome.judgement().verdict() == Verdict.JE; tried++) {
            Thread.sleep(PAUSE.toMillis() * tried);
            outcome = attempt(submission, problem, job);
        }
        // Closing kills the judge's processes, and what it says then is no verdict.
        if (!threads.isShutdown()) {
            submissions.saveJudgement(submission, outcome.judgement(), outcome.report());
            if (outcome.judgement().verdict() == Verdict.JE) {
                log.accept(Message.of("contest.log.not-judged", submission.number(), outcome.fault()));
            }
        }
    }

    private ContestResult attempt(StoredSubmission submission, ContestProblem problem, Job job) {
        inProgress.put(submission.number(), SubmissionReport.NONE);
        try {
            return ContestResult.of(
                    problem,
                    job,
                    judge.judge(
                            job,
                            test -> inProgress.computeIfPresent(
                                    submission.number(), (number, sofar) -> withTest(sofar, problem, test))));
        } catch (InputException e) {
            return ContestResult.unrunnable(problem, e.reason());
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            return ContestResult.failed(problem, Message.verbatim(e.toString()));
        }
    }

    /**
     * Tests come in the job's order. One that doesn't is left for the result, so that a hidden one is never shown as an
     * example.
     */
    private static SubmissionReport withTest(SubmissionReport sofar, ContestProblem problem, TestResult test) {
        int index = sofar.tests().size();
        List<TestCase> tests = problem.asJudged().tests();
        return index < tests.size() && tests.get(index).name().equals(test.name())
                ? sofar.and(ContestResult.line(problem, index, test))
                : sofar;
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "tilejudge-contest");
        thread.setDaemon(true);
        return thread;
    }
}
