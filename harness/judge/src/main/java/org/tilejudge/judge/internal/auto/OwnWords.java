package org.tilejudge.judge.internal.auto;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.internal.answer.AnswerReader;
import org.tilejudge.judge.internal.answer.Unsolvable;
import org.tilejudge.judge.internal.call.Dialogue;
import org.tilejudge.message.Message;

/** Learns how a program says that a board is unsolvable, where it has none of the usual words. */
final class OwnWords {
    private static final Pattern PHRASE = Pattern.compile("\\p{L}[^\\d\n]{2,58}\\p{L}|\\p{IsHan}{2}");
    /** Words such as "left to right" make a path of so many. */
    private static final int MOST_STRAY_MOVES = 4;

    private OwnWords() {}

    /**
     * Takes what it prints for an unsolvable board and not for another, if that reads as a refusal, or if all that
     * it does is ask again. Anything else is only reported, since it may be a claim of success or a search that gave
     * up.
     */
    static RunFinder.Found of(Trials trials, RunDescription run, Board goal) {
        Puzzle puzzle = TrialBoards.unsolvable(goal);
        Dialogue dialogue = trials.call(run, puzzle);
        String said = AnswerReader.plain(dialogue.remarks());
        String always =
                AnswerReader.plain(trials.call(run, TrialBoards.first(goal)).remarks());
        List<String> own = PHRASE.matcher(said)
                .results()
                .map(MatchResult::group)
                .filter(phrase -> !Unsolvable.isSaid(always, phrase))
                .toList();
        if (own.isEmpty()
                || (Unsolvable.isSaid(said, "") && !Unsolvable.isSaid(always, ""))
                || !dialogue.run().ending().kind().leavesWorkerUsable()
                || new AnswerReader(puzzle, said, "").longestPath().played() > MOST_STRAY_MOVES) {
            return new RunFinder.Found(run, List.of());
        }
        boolean onlyAsksAgain = dialogue.isWaiting()
                && said.strip().lines().count() == 1
                && dialogue.run().stdout().indexOf(said.strip())
                        < dialogue.run().stdout().lastIndexOf(said.strip());
        RunDescription.Output output = run.output();
        return own.stream()
                .filter(phrase -> onlyAsksAgain || Unsolvable.isLikely(phrase))
                .findFirst()
                .map(words -> new RunFinder.Found(
                        run.withOutput(
                                new RunDescription.Output(output.form(), output.file(), output.countLine(), words)),
                        List.of(Message.of("run.auto.own-words", words))))
                .orElseGet(() -> new RunFinder.Found(run, List.of(Message.of("run.auto.other-words", own.get(0)))));
    }
}
