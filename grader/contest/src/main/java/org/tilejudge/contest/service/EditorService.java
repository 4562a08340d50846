package org.tilejudge.contest.service;

import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.contest.judging.QueuedWork;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Draft;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Quota;
import org.tilejudge.contest.model.TrialRun;
import org.tilejudge.contest.store.DraftStore;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.web.Refusal;

/** What a problem's editor needs: drafts, and trial runs. */
public final class EditorService {

    private static final int MOST_DRAFT_CHARS = 200_000;
    /** For the boards of a trial run. */
    public static final int MOST_INPUT_CHARS = 1000;

    private final ContestContext context;
    private final DraftStore drafts;
    private final Map<Long, List<Instant>> recentRuns = new HashMap<>();

    /** Starts with no runs counted. */
    public EditorService(ContestContext context) {
        this.context = context;
        this.drafts = new DraftStore(context.database());
    }

    /** Returns somebody's draft. */
    public Draft draft(Entrant owner, ContestProblem problem) {
        return drafts.of(owner, problem.label());
    }

    /** Tells whether text is short enough to be kept as a draft. */
    public static boolean fitsADraft(String source) {
        return asTyped(source).length() <= MOST_DRAFT_CHARS;
    }

    /** Replaces somebody's draft. */
    public Draft save(Entrant owner, ContestProblem problem, String source) {
        if (!fitsADraft(source)) {
            throw new Refusal(Refusal.Kind.TOO_LARGE, Message.of("contest.editor.too-long", MOST_DRAFT_CHARS));
        }
        Draft draft = new Draft(asTyped(source), context.now());
        drafts.save(owner, problem.label(), draft);
        return draft;
    }

    /** Queues a run on the examples. */
    public void runExamples(Entrant sender, ContestProblem problem, ReceivedFile upload, String className) {
        if (problem.examples() == 0) {
            throw new InputException(Message.of("contest.trial.no-examples"));
        }
        run(sender, problem, upload, className, List.of());
    }

    /** Queues a run on an input of the sender's own. */
    public void runOn(String input, Entrant sender, ContestProblem problem, ReceivedFile upload, String className) {
        if (!problem.takesOwnInput()) {
            throw new InputException(Message.of("contest.trial.no-own-input"));
        }
        run(sender, problem, upload, className, boards(input, problem.asJudged().puzzles()));
    }

    /** Returns somebody's last run, if it was on this problem. */
    public Optional<TrialRun> lastRun(Entrant owner, ContestProblem problem) {
        return context.dispatcher().lastTrial(owner).filter(run -> run.problem().equals(problem.label()));
    }

    private void run(Entrant sender, ContestProblem problem, ReceivedFile upload, String className, List<Puzzle> own) {
        if (sender.disqualified()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, Message.of("contest.refusal.disqualified"));
        }
        Submission submission = new UploadReader(context).read(upload, className);
        if (!sender.organises()) {
            count(sender);
        }
        context.dispatcher().tryOut(new QueuedWork.Trial(sender.number(), problem, submission, own));
    }

    private synchronized void count(Entrant sender) {
        int most = context.contest().quota().runsPerMinute();
        List<Instant> earlier = recentRuns.computeIfAbsent(sender.number(), first -> new ArrayList<>());
        long wait = Quota.secondsToWait(earlier, most, context.now());
        if (wait > 0) {
            throw new Refusal(Refusal.Kind.TOO_OFTEN, Message.of("contest.trial.per-minute", most, wait));
        }
        earlier.add(context.now());
        earlier.subList(0, Math.max(0, earlier.size() - most)).clear();
    }

    /** A browser sends each line end as two characters. */
    private static String asTyped(String source) {
        return source.replace("\r\n", "\n");
    }

    private static List<Puzzle> boards(String input, Question.Puzzles asked) {
        if (input.isBlank() || asTyped(input).length() > MOST_INPUT_CHARS) {
            throw new InputException(Message.of("contest.trial.input-length", MOST_INPUT_CHARS));
        }
        List<Puzzle> puzzles;
        try {
            // A Chinese keyboard may give full-width digits and spaces.
            puzzles = asked.format().readInput(Normalizer.normalize(input, Normalizer.Form.NFKC));
        } catch (IllegalArgumentException e) {
            throw new InputException(Message.of("contest.trial.bad-input", Message.reasonOf(e)), e);
        }
        boolean takesOne = asked.boards() == Problem.Boards.ONE
                || !ShortestPaths.hasTable(asked.format().goal());
        if (puzzles.isEmpty() || (takesOne && puzzles.size() > 1)) {
            throw new InputException(Message.of("contest.trial.one-board"));
        }
        return puzzles;
    }
}
