package org.tilejudge.practice.drill;

import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.puzzle.ShortestPaths;

/**
 * A start, a goal and the fewest moves between them.
 *
 * @param distance -1 if no moves will do
 */
record SearchCase(Board start, Board goal, int distance) {

    // Fifteen-puzzles, picked for what each algorithm spends on them. Their distances are written down because
    // finding them takes pattern databases; a test holds them to those.

    /** Breadth-first search keeps some 200,000 boards; iterative deepening visits one or two million. */
    static final SearchCase DEEP = fifteen("5 1 3 7/9 2 8 4/6 10 11 0/13 14 15 12", 17);

    /** Tens of thousands of boards from both ends, and tens of millions from one. */
    static final SearchCase WIDE = fifteen("5 2 1 4/9 3 11 8/13 7 0 12/6 10 14 15", 24);

    /** Millions of boards from both ends, but the Manhattan distance is 39, so A* keeps under 10,000. */
    static final SearchCase FAR = fifteen("14 9 4 8/3 1 13 12/2 0 5 15/11 7 6 10", 41);

    /** A* keeps over 600,000 boards; IDA* visits 1 to 6 million, by its order of moves. */
    static final SearchCase HARD = fifteen("1 5 4 11/2 13 10 6/14 8 3 7/15 0 9 12", 42);

    static SearchCase of(Board start, Board goal) {
        return new SearchCase(start, goal, Distances.to(goal).from(start).orElse(-1));
    }

    /** Takes boards of any size. One of our own large ones needs no pattern databases. */
    static SearchCase of(Puzzle puzzle) {
        return Stream.of(DEEP, WIDE, FAR, HARD)
                .filter(known -> known.start.equals(puzzle.start()) && known.goal.equals(puzzle.goal()))
                .findFirst()
                .orElseGet(() -> new SearchCase(
                        puzzle.start(),
                        puzzle.goal(),
                        ShortestPaths.distance(puzzle).orElse(-1)));
    }

    private static SearchCase fifteen(String start, int distance) {
        return new SearchCase(Board.parse(start), new Shape(4, 4).goal(), distance);
    }

    /** Returns the last moves of a shortest path, as a case of their own. */
    SearchCase last(int moves) {
        Puzzle puzzle = new Puzzle(start, goal);
        return of(
                Replay.of(puzzle, ShortestPaths.path(puzzle).orElseThrow().subList(0, distance - moves))
                        .reached(),
                goal);
    }

    TestCall askDistance() {
        return TestCall.of(Signature.DISTANCE, Expectation.Exactly.of(distance), start, goal, goal.columns());
    }

    TestCall askPath() {
        return TestCall.of(Signature.PATH, within(distance), start, goal, goal.columns());
    }

    TestCall askPathToTest() {
        return TestCall.of(Signature.PATH_TO_TEST, within(distance), start, goal, goal.columns());
    }

    TestCall askWithin(int limit) {
        return TestCall.of(Signature.SEARCH, within(limit), start, goal, goal.columns(), limit);
    }

    private Expectation within(int limit) {
        return distance < 0 || distance > limit
                ? Expectation.Exactly.of("null")
                : new ValidPath(new Puzzle(start, goal), distance, limit);
    }
}
