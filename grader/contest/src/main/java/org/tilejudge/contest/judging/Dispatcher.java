package org.tilejudge.contest.judging;

import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.model.SubmissionReport;
import org.tilejudge.contest.model.TrialRun;
import org.tilejudge.contest.store.SubmissionStore;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.reason.Reasons;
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
    private final InstantSource clock;
    private final JudgingQueue queue;
    private final Map<Long, LatestTrial> trials = new ConcurrentHashMap<>();
    private final Map<Long, SubmissionReport> inProgress = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(Dispatcher::daemon);

    /** It keeps what was asked until that has been run, so that the result of an earlier run can't pass for its own. */
    private record LatestTrial(QueuedWork.@Nullable Trial asked, TrialRun run) {}

    /** Prepares to judge, which begins at {@link #start}. */
    public Dispatcher(
            Contest contest, SubmissionStore submissions, Judge judge, InstantSource clock, Consumer<Message> log) {
        this.clock = clock;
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

    /** Queues a trial run, which replaces its owner's last. */
    public void tryOut(QueuedWork.Trial trial) {
        trials.put(
                trial.owner(),
                new LatestTrial(trial, TrialRun.waiting(trial.problem().label())));
        queue.add(trial);
    }

    /** Returns somebody's last trial run since the server started. */
    public Optional<TrialRun> lastTrial(Entrant owner) {
        return Optional.ofNullable(trials.get(owner.number())).map(LatestTrial::run);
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
            QueuedWork work = queue.take();
            try {
                if (work instanceof QueuedWork.Stored stored) {
                    judge(stored.submission());
                } else if (work instanceof QueuedWork.Trial trial) {
                    run(trial);
                }
            } finally {
                queue.done(work);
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
            // An organiser's or a pace-setter's, to a problem that has been dropped since.
            submissions.saveJudgement(
                    submission, new Judgement(Verdict.CE, 0, null, ""), SubmissionReport.NONE, clock.instant());
            return;
        }
        ResultConverter converter =
                new ResultConverter(problem, problem.job(submissions.submission(submission)), problem.examples());
        try {
            Result result = attempt(submission, converter);
            for (int tried = 1; tried < TRIES && result.verdict() == Verdict.JE; tried++) {
                Thread.sleep(PAUSE.toMillis() * tried);
                result = attempt(submission, converter);
            }
            // Closing kills the judge's processes, and what it says then is no verdict.
            if (!threads.isShutdown()) {
                submissions.saveJudgement(
                        submission, converter.judgement(result), converter.report(result), clock.instant());
                if (result.verdict() == Verdict.JE) {
                    log.accept(Message.of("contest.log.not-judged", submission.number(), result.explanation()));
                }
            }
        } finally {
            inProgress.remove(submission.number());
        }
    }

    private Result attempt(StoredSubmission submission, ResultConverter converter) {
        inProgress.put(submission.number(), SubmissionReport.NONE);
        return resultOf(
                converter.job(),
                test -> inProgress.computeIfPresent(
                        submission.number(), (number, sofar) -> converter.withTest(sofar, test)));
    }

    private void run(QueuedWork.Trial trial) {
        String label = trial.problem().label();
        TrialRun run;
        try {
            List<TestCase> tests = trial.tests();
            Job job = trial.problem().trial(trial.submission(), tests);
            Result result = resultOf(job, test -> {});
            SubmissionReport report = new ResultConverter(trial.problem(), job, tests.size()).report(result);
            run = new TrialRun(label, result.verdict(), report.forContestant(), tests);
        } catch (InputException tooFar) {
            run = new TrialRun(label, Verdict.JE, SubmissionReport.saying(tooFar.reason()), List.of());
        }
        trials.replace(trial.owner(), new LatestTrial(trial, TrialRun.waiting(label)), new LatestTrial(null, run));
    }

    /** A job that can't be run as it stands, such as one with several classes that could be, is a CE. */
    private Result resultOf(Job job, Consumer<TestResult> onTest) {
        try {
            return judge.judge(job, onTest);
        } catch (InputException e) {
            return Result.withoutTests(
                    Reasons.isFaultOfTheMachine(e) ? Verdict.JE : Verdict.CE, e.reason(), Isolation.JVM, List.of());
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            return Result.withoutTests(Verdict.JE, Message.verbatim(e.toString()), Isolation.JVM, List.of());
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "tilejudge-contest");
        thread.setDaemon(true);
        return thread;
    }
}
