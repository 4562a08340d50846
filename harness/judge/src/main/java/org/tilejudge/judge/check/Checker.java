package org.tilejudge.judge.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Letters;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Parity;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.InvisibleCharacters;

/** Checks a test's whole output: a line for each board, in order, with empty lines passed over. */
public final class Checker {

    private static final Message ONLY_ANSWERS = Message.of("check.only-answers");

    private final Question.Puzzles problem;
    private final List<Puzzle> puzzles;
    private final List<OptionalInt> optima;

    /** Checks answers to this test. */
    public Checker(Question.Puzzles problem, TestCase test) {
        this.problem = problem;
        this.puzzles = problem.format().readInput(test.input());
        this.optima = optima(problem.format(), puzzles, test);
    }

    /** Returns a right output for an input. */
    public static String shortestAnswers(Format format, String input) {
        return format.readInput(input).stream()
                .map(puzzle -> format.writeAnswer(ShortestPaths.path(puzzle)) + "\n")
                .collect(joining());
    }

    /** Returns the optimal lengths of a test's boards. */
    public static List<OptionalInt> optima(Format format, List<Puzzle> puzzles, TestCase test) {
        return test.answer().isEmpty()
                ? puzzles.stream().map(ShortestPaths::distance).toList()
                : optima(format, puzzles, test.answer());
    }

    /**
     * Reads the optimal lengths from an answer file.
     *
     * @throws IllegalArgumentException if it doesn't fit the boards */
    public static List<OptionalInt> optima(Format format, List<Puzzle> puzzles, String answers) {
        Iterator<String> lines = answers.lines().filter(line -> !line.isBlank()).iterator();
        List<OptionalInt> optima = new ArrayList<>();
        for (Puzzle puzzle : puzzles) {
            boolean unwritten = puzzle.isSolved() && format.notation() == Notation.MOVES;
            if (!unwritten && !lines.hasNext()) {
                throw new InputException(Message.of("check.answer-file.short", optima.size() + 1));
            }
            Answer answer = unwritten ? new Answer.Length(0) : format.readAnswer(lines.next());
            if (answer instanceof Answer.Unreachable == Parity.reachable(puzzle.start(), puzzle.goal())) {
                throw new InputException(Message.of("check.answer-file.parity", optima.size() + 1));
            }
            optima.add(
                    answer instanceof Answer.Moves path
                            ? OptionalInt.of(path.moves().size())
                            : answer instanceof Answer.Length length
                                    ? OptionalInt.of(length.length())
                                    : OptionalInt.empty());
        }
        return optima;
    }

    /** Checks all that was printed. */
    public Check check(String output) {
        Deque<String> lines =
                output.lines().filter(line -> !line.isBlank()).collect(Collectors.toCollection(ArrayDeque::new));
        double score = 0;
        int moves = 0;
        int optimal = 0;
        for (int index = 0; index < puzzles.size(); index++) {
            String line = isAnsweredByNothing(index, lines) ? "" : lines.poll();
            Check check = line == null ? unanswered(index, output) : checkLine(index, line);
            if (!(check instanceof Check.Right right)) {
                return check;
            }
            score += right.score();
            moves += requireNonNull(right.lengths()).moves();
            optimal += optima.get(index).orElse(0);
        }
        if (!lines.isEmpty()) {
            return new Check.Wrong(
                    Message.of("check.extra-line", InvisibleCharacters.quote(lines.getFirst()), ONLY_ANSWERS), null);
        }
        return new Check.Right(score / puzzles.size(), new TestResult.Lengths(moves, optimal));
    }

    /** Checks moves that a {@code Solver} returned for the board at this index, and that were never printed. */
    public Check checkMoves(int index, String letters) {
        return new BoardCheck(problem.wants(), index, puzzles.get(index), optima.get(index), letters)
                .of(new Answer.Moves(Letters.read(letters)));
    }

    private Check checkLine(int index, String line) {
        BoardCheck board = new BoardCheck(problem.wants(), index, puzzles.get(index), optima.get(index), line);
        Answer answer;
        try {
            answer = problem.format().readAnswer(line);
        } catch (IllegalArgumentException e) {
            boolean looksLikeProse = InvisibleCharacters.without(line)
                    .codePoints()
                    .anyMatch(c -> c > 127 || "0123456789udlrUDLR-, \t".indexOf(c) < 0);
            Message fault = Message.of(
                    "check.no-answer", InvisibleCharacters.quote(line.strip()), quoting(Message.reasonOf(e)));
            return board.wrong(
                    looksLikeProse
                            ? Message.of(
                                    "check.no-answer.prose",
                                    fault,
                                    problem.format().unreachable(),
                                    ONLY_ANSWERS)
                            : fault);
        }
        Check check = board.of(answer);
        Integer most = problem.mostMoves();
        if (most != null
                && check instanceof Check.Right
                && answer instanceof Answer.Moves path
                && path.moves().size() > most) {
            return board.wrong(Message.of(
                    "check.too-many-moves",
                    Message.of("text.moves", path.moves().size()),
                    most));
        }
        return check;
    }

    /** The reason may name the character that is no move. */
    private static Message quoting(Message reason) {
        return new Message(
                reason.key(),
                reason.arguments().stream()
                        .map(argument -> argument instanceof String text ? InvisibleCharacters.quote(text) : argument)
                        .toList());
    }

    /** Where moves stand alone, a solved board may be answered by a loop, by an empty line or by no line. */
    private boolean isAnsweredByNothing(int index, Deque<String> lines) {
        if (problem.format().notation() != Notation.MOVES || !puzzles.get(index).isSolved()) {
            return false;
        }
        boolean last = index == puzzles.size() - 1;
        return lines.isEmpty() || (!last && checkLine(index, lines.getFirst()) instanceof Check.Wrong);
    }

    private Check unanswered(int index, String output) {
        Message message = output.isEmpty()
                ? Message.of("check.nothing-printed")
                : Message.of("check.too-few-answers", index, Message.of("text.boards", puzzles.size()));
        return new Check.Wrong(message, new Mistake(index + 1, puzzles.get(index), null, null));
    }
}
