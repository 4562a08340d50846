package org.tilejudge.judge.internal.auto;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.internal.answer.AnswerReader;
import org.tilejudge.judge.internal.call.Dialogue;
import org.tilejudge.judge.run.Placeholders;
import org.tilejudge.judge.run.Placeholders.Role;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/**
 * A best-first search for the way to call one class. What the program does with a guess gives the next ones: a reply
 * where it waits, and a text for a file that it opens. A menu's options are doubted in their order, so the first that
 * works is found.
 */
final class CallSearch {
    private static final int MOST_DOUBT = 24;
    /** How many further runs a path is worth where a count is known. */
    private static final int FOR_A_PATH = 80;

    private static final int OTHER_BLANK = 3;
    private static final int MOST_FURTHER_GOALS = 4;
    private static final int LEAST_MOVES_TO_A_GOAL = 6;

    private final Trials trials;
    private final Clues clues;
    private final List<Board> goals;
    private final List<String> blanks;
    private final Queue<Waiting> frontier = new PriorityQueue<>(comparingInt((Waiting waiting) -> waiting.guess.doubt())
            .thenComparingInt(waiting -> -waiting.round)
            .thenComparingInt(Waiting::order));
    private final Set<List<Object>> tried = new HashSet<>();
    private final Map<String, Integer> stalls = new HashMap<>();
    /** Guesses on which it printed a move from our board, so that no other spelling of that is needed. */
    private final Set<String> understood = new HashSet<>();

    private final Set<Board> furtherGoals = new HashSet<>();
    private final List<Attempt> attempts = new ArrayList<>();
    private int queued;

    /** Among equals, the guesses that came last go first, so that a dialogue is followed to its end. */
    private record Waiting(Guess guess, int round, int order, int stallsCharged) {}

    /** A guess that wasn't confirmed, and what became of it. */
    record Attempt(Guess guess, Message outcome, boolean hadAnswer) {}

    /** Takes the goals to try, the likeliest first. */
    CallSearch(Trials trials, Clues clues, List<Board> goals) {
        this.trials = trials;
        this.clues = clues;
        this.goals = goals;
        this.blanks = clues.blanks();
    }

    /** Returns the first guess that is confirmed, with its whole description. */
    Optional<Guess> find(String className, BooleanSupplier hasBudget) {
        add(Guess.first(className, goals.get(0)), 0);
        Optional<Guess> counting = Optional.empty();
        int lastCost = Integer.MAX_VALUE;
        while (!frontier.isEmpty() && hasBudget.getAsBoolean() && trials.cost() < lastCost) {
            Waiting next = frontier.remove();
            // Where a search doesn't end, another spelling of the same board is unlikely to help.
            int stalled = stalls.getOrDefault(unspelled(next.guess), 0);
            if (stalled > next.stallsCharged) {
                add(next.guess.doubted(ReplyGuesses.UNLIKELY), stalled);
            } else if (keepsTo(counting, next.guess) && isNew(next.guess)) {
                Optional<Guess> found = attempt(next.guess).map(next.guess::with);
                if (found.filter(each -> each.run().output().form() != RunDescription.Form.COUNT)
                        .isPresent()) {
                    return found;
                }
                if (found.isPresent() && counting.isEmpty()) {
                    counting = found;
                    lastCost = trials.cost() + FOR_A_PATH;
                }
            }
        }
        return counting;
    }

    private boolean isNew(Guess guess) {
        return !understood.contains(unspelled(guess.withBlank(""))) && tried.add(List.of(guess.run(), guess.goal()));
    }

    /** Once a count is confirmed, the same algorithm may yet be got to print its path. */
    private static boolean keepsTo(Optional<Guess> counting, Guess guess) {
        return counting.map(found -> found.goal().equals(guess.goal())
                        && (found.choices().containsAll(guess.choices())
                                || guess.choices().containsAll(found.choices())))
                .orElse(true);
    }

    /** Returns what was tried in vain, in its order. */
    List<Attempt> attempts() {
        return attempts;
    }

    private Optional<RunDescription> attempt(Guess guess) {
        Puzzle puzzle = TrialBoards.first(guess.goal());
        Dialogue dialogue = trials.call(guess.run(), puzzle);
        AnswerReader reader = dialogue.reader(puzzle);
        boolean hasBoard = guess.gives(Role.START);
        if (hasBoard && dialogue.hasEnded()) {
            Optional<RunDescription> found = new Confirmation(trials, guess.run(), guess.goal()).of(dialogue);
            if (found.isPresent()) {
                ReplyGuesses.after(guess, dialogue, clues).forEach(next -> add(next, 0));
                return found;
            }
            tryTheGoalThatItReached(guess, reader.longestPath());
        }
        if (hasBoard && reader.showsAMove()) {
            understood.add(unspelled(guess.withBlank("")));
        }
        if (!dialogue.run().ending().kind().leavesWorkerUsable()) {
            stalls.merge(unspelled(guess), 1, Integer::sum);
        }
        boolean hadAnswer = hasBoard && !reader.formsOfPath().isEmpty();
        attempts.add(new Attempt(guess, outcome(dialogue, hadAnswer), hadAnswer));
        following(guess, dialogue)
                .flatMap(next -> hasBoard || !next.gives(Role.START) ? Stream.of(next) : forEachGoalAndBlank(next))
                .forEach(next -> add(next, 0));
        return Optional.empty();
    }

    private Stream<Guess> following(Guess guess, Dialogue dialogue) {
        Stream<Guess> withArguments = attempts.size() > 1
                ? Stream.empty()
                : clues.argumentsOf(requireNonNull(guess.run().className())).stream()
                        .boxed()
                        .flatMap(count ->
                                new ArgumentGuesses(clues).after(guess.doubted(dialogue.isWaiting() ? 2 : 0), count));
        return Stream.of(
                        ReplyGuesses.after(guess, requireNonNullElse(dialogue.leftOpen(), dialogue), clues),
                        new FileGuesses(clues).after(guess, dialogue),
                        withArguments)
                .flatMap(guesses -> guesses);
    }

    private Stream<Guess> forEachGoalAndBlank(Guess guess) {
        return Stream.concat(
                        Stream.of(guess),
                        Guess.inTurn(blanks.stream()
                                .map(blank -> guess.withBlank(blank).doubted(OTHER_BLANK))))
                .flatMap(spelled -> Guess.inTurn(goals.stream().map(spelled::near)));
    }

    private void tryTheGoalThatItReached(Guess guess, Replay path) {
        if (path.played() >= LEAST_MOVES_TO_A_GOAL
                && !goals.contains(path.reached())
                && furtherGoals.size() < MOST_FURTHER_GOALS) {
            furtherGoals.add(path.reached());
            add(guess.near(path.reached()), 0);
        }
    }

    private Message outcome(Dialogue dialogue, boolean hadAnswer) {
        if (!dialogue.hasEnded()) {
            return trials.failure(dialogue);
        }
        if (hadAnswer) {
            return Message.of("run.auto.unconfirmed");
        }
        String lastLine = Texts.clip(Dialogue.lastLine(dialogue.run().stdout()));
        return dialogue.isWaiting() ? Message.of("run.auto.waited", lastLine) : Message.of("run.auto.ended", lastLine);
    }

    private void add(Guess guess, int stallsCharged) {
        if (guess.doubt() <= MOST_DOUBT) {
            frontier.add(new Waiting(guess, attempts.size(), queued++, stallsCharged));
        }
    }

    private static String unspelled(Guess guess) {
        return Placeholders.unspelled(guess.run().toString()) + guess.goal();
    }
}
