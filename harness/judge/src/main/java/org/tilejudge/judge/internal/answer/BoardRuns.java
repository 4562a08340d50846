package org.tilejudge.judge.internal.answer;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.BoardPaths;

/** Printed boards, cut into runs in which each is one move from the one before. */
final class BoardRuns {
    private static final Message FORWARDS = Message.of("run.read.boards");
    private static final Message BACKWARDS = Message.of("run.read.boards-backwards");

    private final Puzzle puzzle;
    private final List<List<Board>> runs = new ArrayList<>();

    BoardRuns(List<Board> boards, Puzzle puzzle) {
        this.puzzle = puzzle;
        for (int index = 0; index < boards.size(); index++) {
            Board board = boards.get(index);
            if (index > 0
                    && BoardPaths.moveBetween(boards.get(index - 1), board).isPresent()) {
                runs.get(runs.size() - 1).add(board);
            } else if (index == 0 || !boards.get(index - 1).equals(board)) {
                runs.add(new ArrayList<>(List.of(board)));
            }
        }
    }

    /** Returns the first run that leads from the start to the goal, or back. It may leave the start out. */
    Optional<Reading.Answered> path() {
        return runs.stream()
                .flatMap(run -> pathIn(run, FORWARDS).or(() -> pathIn(reversed(run), BACKWARDS)).stream())
                .findFirst();
    }

    /** Returns the moves of the longest run from the start, which needn't reach the goal. */
    List<Move> longestFromStart() {
        return runs.stream()
                .flatMap(run -> Stream.of(run, reversed(run)))
                .filter(run -> run.contains(puzzle.start()))
                .map(run -> BoardPaths.moves(run.subList(run.indexOf(puzzle.start()), run.size())))
                .max(comparingInt(List::size))
                .orElse(List.of());
    }

    /** Says where the boards fail to be a path, unless they are only the start and the goal. */
    Optional<Reading> fault() {
        List<Board> all = runs.stream().flatMap(List::stream).toList();
        if (List.of(puzzle.start(), puzzle.goal()).containsAll(all)) {
            return Optional.empty();
        }
        List<Move> moves = longestFromStart();
        Board reached = Replay.of(puzzle, moves).reached();
        if (!moves.isEmpty()
                && (all.get(0).equals(reached) || all.get(all.size() - 1).equals(reached))) {
            return Optional.of(new Reading.Answered(new Answer.Moves(moves), FORWARDS));
        }
        return Optional.of(new Reading.BrokenRun(Message.of(
                "run.broken-run",
                Message.of("text.boards", all.size()),
                Message.of("text.moves", moves.size()),
                Layout.compact(reached))));
    }

    private Optional<Reading.Answered> pathIn(List<Board> run, Message how) {
        List<Board> path = new ArrayList<>(List.of(puzzle.start()));
        run.stream()
                .dropWhile(board -> puzzle.isSolved()
                        ? !board.equals(puzzle.start())
                        : BoardPaths.moveBetween(puzzle.start(), board).isEmpty())
                .skip(puzzle.isSolved() ? 1 : 0)
                .forEach(path::add);
        int end = path.subList(1, path.size()).indexOf(puzzle.goal()) + 1;
        return end == 0
                ? Optional.empty()
                : Optional.of(new Reading.Answered(new Answer.Moves(BoardPaths.moves(path.subList(0, end + 1))), how));
    }

    private static List<Board> reversed(List<Board> run) {
        List<Board> reversed = new ArrayList<>(run);
        Collections.reverse(reversed);
        return reversed;
    }
}
