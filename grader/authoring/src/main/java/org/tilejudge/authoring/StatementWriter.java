package org.tilejudge.authoring;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.support.Texts;

/** A new problem's statement, as a draft for its author to edit, and the words that an export adds to one. */
final class StatementWriter {
    private StatementWriter() {}

    static String of(String title, Question.Puzzles asked, Locale language) {
        ResourceBundle words = words(language);
        Format format = asked.format();
        Board goal = format.goal();
        TestCase example = example(format);
        String input = example.input();
        String blank = input.contains("x") ? "x" : "0";
        String target = format.layout() == Layout.START_AND_GOAL
                ? words.getString("any-goal")
                : words.getString("one-goal").formatted(goal.toString().replaceFirst("\\b0\\b", blank));
        String longest =
                asked.mostMoves() == null ? "" : words.getString("most-moves").formatted("" + asked.mostMoves());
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
                        words.getString(Texts.word(asked.wants())) + longest,
                        input,
                        example.answer());
    }

    /** Returns a board two moves from the goal, or one move where there is no room for two. It needs no search. */
    static TestCase example(Format format) {
        Board goal = format.goal();
        Move first = goal.moves().get(0);
        Board near = goal.move(first);
        Optional<Move> second =
                near.moves().stream().filter(move -> move != first.opposite()).findFirst();
        List<Move> back = Stream.concat(second.stream(), Stream.of(first))
                .map(Move::opposite)
                .toList();
        Puzzle puzzle = new Puzzle(second.map(near::move).orElse(near), goal);
        return example(format, List.of(puzzle), format.writeAnswer(Optional.of(back)) + "\n");
    }

    static TestCase example(Format format, List<Puzzle> puzzles, String answer) {
        return new TestCase("example", format.writeInput(puzzles), answer, 1, Map.of());
    }

    /** Returns a paragraph for each thing that the statement says of the original, and that isn't so of its export. */
    static String differences(Problem original, Problem exported) {
        ResourceBundle words = words(Locale.ROOT);
        return (original.driver().isEmpty() ? "" : words.getString("no-driver"))
                + (original.question().equals(exported.question()) ? "" : words.getString("no-scores"));
    }

    private static ResourceBundle words(Locale language) {
        return ResourceBundle.getBundle(StatementWriter.class.getPackageName() + ".statement", language);
    }
}
