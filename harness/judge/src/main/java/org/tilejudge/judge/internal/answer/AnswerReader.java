package org.tilejudge.judge.internal.answer;

import static java.util.Comparator.comparingInt;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunDescription.Form;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.support.Texts;

/** Reads what a program has printed about one board. */
public final class AnswerReader {
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*+[A-Za-z]|\\p{Cf}");
    /** Lines such as "Already solved, no solution needed" have the words for an unsolvable board. */
    private static final Pattern NOTHING_TO_DO =
            Pattern.compile("(?im)^.*(?:already|need|necessary|required|parent|已[经是]|无需|不需).*$");

    private static final List<Form> PATHS = List.of(Form.BOARDS, Form.BLANK_MOVES, Form.TILE_MOVES, Form.TILES);
    private static final Reading NO_PATH =
            new Reading.Answered(new Answer.Unreachable(), Message.of("run.read.unsolvable"));
    private static final Reading NO_MOVES = new Reading.Answered(new Answer.Moves(List.of()), Message.NONE);

    private final Puzzle puzzle;
    private final String text;
    private final String remarks;
    private @Nullable BoardRuns runs;
    private @Nullable List<List<Move>> directions;

    /**
     * Reads nothing yet.
     *
     * @param text where the answer should be
     * @param remarks all that it said once it had the board, which may be that there is no path
     */
    public AnswerReader(Puzzle puzzle, String text, String remarks) {
        this.puzzle = puzzle;
        this.text = plain(text);
        this.remarks = plain(remarks);
    }

    /** Returns text without colours and invisible characters, and with full-width ones as ordinary ones. */
    public static String plain(String text) {
        return Normalizer.normalize(COLOUR.matcher(text).replaceAll(""), Normalizer.Form.NFKC);
    }

    /** Returns a path that reaches the goal if there is one, and else what comes nearest to an answer. */
    public Reading read(RunDescription.Output output) {
        Optional<? extends Reading> given = output.form() == Form.COUNT ? count(output) : path(output.form());
        if (given.isPresent()) {
            return given.get();
        }
        String said = puzzle.isSolved() ? NOTHING_TO_DO.matcher(remarks).replaceAll("") : remarks;
        if (Unsolvable.isSaid(said, output.unsolvable())) {
            return NO_PATH;
        }
        if (puzzle.isSolved()) {
            return NO_MOVES;
        }
        return forms(output.form())
                .flatMap(form -> wrongAnswer(form).stream())
                .findFirst()
                .orElseGet(() -> new Reading.Nothing(Message.of("run.missing." + Texts.word(output.form()))));
    }

    /** Returns the forms in which there is a path that reaches the goal. */
    public List<Form> formsOfPath() {
        return PATHS.stream().filter(form -> path(form).isPresent()).toList();
    }

    /** Tells whether the start is printed, and beside it a board one move away. */
    public boolean showsAMove() {
        return !runs().longestFromStart().isEmpty();
    }

    /** Tells whether there is a list of this many directions, though there is no path. */
    public boolean hasWrongMoves(int count) {
        return lists(Form.BLANK_MOVES).anyMatch(moves -> moves.size() == count)
                && formsOfPath().isEmpty();
    }

    /** Returns where the longest legal path ends. That may be a goal of the program's own. */
    public Replay longestPath() {
        return Stream.of(Stream.of(runs().longestFromStart()), lists(Form.BLANK_MOVES), lists(Form.TILE_MOVES))
                .flatMap(lists -> lists)
                .map(moves -> Replay.of(puzzle, moves))
                .filter(Replay::isLegal)
                .max(comparingInt(Replay::played))
                .orElseThrow();
    }

    /** Programs that stop at once on an unsolvable board often print a count of -1 or 0 all the same. */
    private Optional<Reading> count(RunDescription.Output output) {
        OptionalInt count = PrintedCount.in(text, output.countLine());
        if (count.isEmpty()
                || (!puzzle.isSolved() && Unsolvable.isSaid(remarks, output.unsolvable()) && count.getAsInt() == 0)) {
            return Optional.empty();
        }
        return Optional.of(
                count.getAsInt() < 0
                        ? NO_PATH
                        : new Reading.Answered(new Answer.Length(count.getAsInt()), Message.of("run.read.count")));
    }

    private Optional<Reading.Answered> path(Form wanted) {
        return forms(wanted)
                .flatMap(form -> form == Form.BOARDS
                        ? runs().path().stream()
                        : lists(form)
                                .flatMap(moves -> firstSolution(moves).stream())
                                .map(moves -> answer(moves, form)))
                .findFirst();
    }

    /** A program that runs several algorithms prints one path after another. */
    private Optional<List<Move>> firstSolution(List<Move> moves) {
        int firstEnd = 0;
        Board board = puzzle.start();
        boolean isAtGoal = false;
        for (int played = 0; played < moves.size(); played++) {
            if (!board.canMove(moves.get(played))) {
                break;
            }
            board = board.move(moves.get(played));
            isAtGoal = board.equals(puzzle.goal());
            if (isAtGoal) {
                firstEnd = firstEnd == 0 ? played + 1 : firstEnd;
                board = puzzle.start();
            }
            if (isAtGoal && played == moves.size() - 1) {
                return Optional.of(moves.subList(0, firstEnd));
            }
        }
        return Optional.of(moves).filter(all -> Replay.of(puzzle, all).solves());
    }

    private Optional<Reading> wrongAnswer(Form form) {
        return form == Form.BOARDS
                ? runs().fault()
                : lists(form).max(comparingInt(List::size)).map(moves -> answer(moves, form));
    }

    /** Any row of a board could pass for a few tiles, so among boards those count only if they are asked for. */
    private Stream<Form> forms(Form wanted) {
        return wanted == Form.ANY
                ? PATHS.stream()
                        .filter(form -> form != Form.TILES || runs().fault().isEmpty())
                : Stream.of(wanted).filter(PATHS::contains);
    }

    private Stream<List<Move>> lists(Form form) {
        if (form == Form.TILES) {
            return PrintedMoves.tiles(text, puzzle.start()).stream();
        }
        if (directions == null) {
            directions = PrintedMoves.directions(text);
        }
        // On a solved board, a legend of the four directions would pass for a loop.
        return directions.stream()
                .filter(moves -> !puzzle.isSolved()
                        || moves.size() != 4
                        || Set.copyOf(moves).size() != 4)
                .map(moves -> form == Form.BLANK_MOVES
                        ? moves
                        : moves.stream().map(Move::opposite).toList());
    }

    private BoardRuns runs() {
        if (runs == null) {
            runs = new BoardRuns(PrintedBoards.in(text, Shape.of(puzzle.goal())), puzzle);
        }
        return runs;
    }

    private static Reading.Answered answer(List<Move> moves, Form form) {
        return new Reading.Answered(
                new Answer.Moves(moves),
                switch (form) {
                    case BLANK_MOVES -> Message.of("run.read.blank-moves");
                    case TILE_MOVES -> Message.of("run.read.tile-moves");
                    default -> Message.of("run.read.tiles");
                });
    }
}
