package org.tilejudge.formats;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;

/**
 * A problem's input and output.
 *
 * @param unreachable the line that says there is no path
 * @param goal the goal where the input names none; its shape is that of every board
 */
public record Format(Layout layout, Notation notation, String unreachable, Board goal) {

    /**
     * Reads every puzzle of an input.
     *
     * @throws IllegalArgumentException naming the line that is wrong
     */
    public List<Puzzle> readInput(String input) {
        PuzzleReader reader = new PuzzleReader(this, new StringReader(input));
        List<Puzzle> puzzles = new ArrayList<>();
        for (Puzzle puzzle = reader.next(); puzzle != null; puzzle = reader.next()) {
            puzzles.add(puzzle);
        }
        return List.copyOf(puzzles);
    }

    /** Writes an input with single spaces and LF, since real programs split on exactly those. */
    public String writeInput(List<Puzzle> puzzles) {
        StringBuilder input = new StringBuilder(layout.isCounted() ? puzzles.size() + "\n" : "");
        for (Puzzle puzzle : puzzles) {
            input.append(layout.write(puzzle)).append('\n');
        }
        return input.toString();
    }

    /**
     * Reads one line of output, in either letter case and with any spacing.
     *
     * @throws IllegalArgumentException saying why the line is no answer
     */
    public Answer readAnswer(String line) {
        String text = line.strip();
        return text.equalsIgnoreCase(unreachable) ? new Answer.Unreachable() : notation.read(text);
    }

    /** Writes what a {@code Solver} returned as one line, without the line's end. */
    public String writeAnswer(Optional<List<Move>> moves) {
        return moves.isPresent() ? notation.write(moves.get()) : unreachable;
    }
}
