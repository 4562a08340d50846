package org.tilejudge.authoring;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.check.Checker;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.support.Texts;

/** A new problem's statement, as a draft for its author to edit. */
final class StatementWriter {
    private StatementWriter() {}

    static String of(String title, Question.Puzzles asked, Locale language) {
        ResourceBundle words =
                ResourceBundle.getBundle(StatementWriter.class.getPackageName() + ".statement", language);
        Format format = asked.format();
        Board goal = format.goal();
        Board near = goal.move(goal.moves().get(0));
        Board start = near.moves().stream()
                .map(near::move)
                .filter(board -> !board.equals(goal))
                .findFirst()
                .orElseThrow();
        String input = format.writeInput(List.of(new Puzzle(start, goal)));
        String blank = input.contains("x") ? "x" : "0";
        String target = format.layout() == Layout.START_AND_GOAL
                ? words.getString("any-goal")
                : words.getString("one-goal").formatted(goal.toString().replaceFirst("\\b0\\b", blank));
        return words.getString("statement")
                .formatted(
                        title,
                        Shape.of(goal),
                        target,
                        words.getString(format.layout().isCounted() ? "counted" : Texts.word(asked.boards())),
                        blank,
                        input.contains("/") ? words.getString("slashes") : "",
                        words.getString(Texts.word(format.notation())),
                        format.unreachable(),
                        words.getString(Texts.word(asked.wants())),
                        input,
                        Checker.shortestAnswers(format, input));
    }
}
