package org.tilejudge.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.board.UserBoards;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.puzzle.ShortestPaths;

/** Boards as people type them. */
final class BoardArguments {

    static final Message DETAILS = Message.of("cli.board.details");

    private static final int MOST_MENDED_CHARS = 60;

    private BoardArguments() {}

    /** Takes lone tiles as one board that was typed without quotes. */
    static List<String> typed(List<String> operands) {
        boolean unquoted = operands.size() > 1 && operands.stream().anyMatch(word -> word.matches("[0-9xX_]{1,2},?"));
        return unquoted ? List.of(String.join(" ", operands)) : operands;
    }

    /** Returns the way from a board to the goal that was given, or else to the usual one. */
    static Puzzle puzzle(String board, Optional<Board> goal) {
        try {
            Board start = parse(board);
            return new Puzzle(start, goal.orElseGet(() -> Shape.of(start).goal()));
        } catch (IllegalArgumentException e) {
            throw new InputException(Message.reasonOf(e), e);
        }
    }

    /** Reads a board. Where one key's slip explains why it is none, the complaint has the mended spelling. */
    static Board parse(String text) {
        try {
            return UserBoards.parse(text);
        } catch (IllegalArgumentException e) {
            Optional<String> mended =
                    oneKeyAway(text.strip()).filter(BoardArguments::isBoard).findFirst();
            throw new InputException(
                    mended.map(board -> Message.of("cli.board.meant", Message.reasonOf(e), board))
                            .orElseGet(() -> Message.reasonOf(e)),
                    e);
        }
    }

    private static Stream<String> oneKeyAway(String text) {
        Stream.Builder<String> spellings = Stream.builder();
        for (int at = text.length(); at >= 0 && text.length() <= MOST_MENDED_CHARS; at--) {
            String before = text.substring(0, at);
            String after = text.substring(Math.min(at + 1, text.length()));
            spellings.add(before + after);
            for (int tile = 0; tile <= 9; tile++) {
                spellings.add(before + tile + after).add(before + " " + tile + after);
            }
        }
        return spellings.build();
    }

    private static boolean isBoard(String text) {
        try {
            return Board.parse(text).rows() > 1;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /** Returns the goal that was given, or the 8-puzzle's, once it is known to have a distance table. */
    static Board goal(Call call) {
        return distances(call.value(Flags.GOAL, BoardArguments::parse).orElseGet(() -> new Shape(3, 3).goal()))
                .goal();
    }

    /** Returns the goal that was given or that has the size given, of up to sixteen cells. */
    static Board anyGoal(Call call) {
        Shape shape = call.value(Flags.SIZE, Shape::parse).orElse(new Shape(3, 3));
        Board goal = call.value(
                        Flags.GOAL, typed -> typed.equalsIgnoreCase(Shape.SPIRAL) ? shape.spiralGoal() : parse(typed))
                .orElseGet(shape::goal);
        if (call.has(Flags.SIZE) && !Shape.of(goal).equals(shape)) {
            throw new InputException(Message.of("exercise.goal-and-size", Shape.of(goal), shape));
        }
        return ShortestPaths.known(goal);
    }

    /** Takes the side off the start of one of Princeton's files, which have n and then n rows of n tiles. */
    static String withoutSide(String text) {
        String[] words = text.strip().split("\\s+", -1);
        // Ten numbers that begin with a 3 are two rows of five if one of them is a 9.
        boolean hasSide = words[0].matches("\\d{1,2}")
                && !List.of(words).contains(String.valueOf(words.length - 1))
                && words.length == 1 + Integer.parseInt(words[0]) * Integer.parseInt(words[0]);
        return hasSide ? text.strip().substring(words[0].length()) : text;
    }

    private static Distances distances(Board goal) {
        try {
            return Distances.to(goal);
        } catch (IllegalArgumentException e) {
            throw new InputException(Message.reasonOf(e), e);
        }
    }
}
