package org.tilejudge.practice.drill;

import org.tilejudge.api.Board;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.formats.Puzzle;
/**
 * A start, a goal and the fewest moves between them.
 *
 * @param distance -1 if no moves will do
 */
record Trip(Board start, Board goal, int distance) {

    // Fifteen-puzzles, picked for what each algorithm spends on them. Their distances are written down because
    // finding them takes pattern databases; a test holds them to those.

    /** Breadth-first search keeps some 800,000 boards; iterative deepening visits a few million. */
    static final Trip DEEP = fifteen("5 1 3 7/9 2 0 8/6 10 11 4/13 14 15 12", 19);

    /** Some 100,000 boards from both ends, and hundreds of millions from one. */
    static final Trip WIDE = fifteen("5 1 7 3/14 13 6 0/10 9 11 4/2 15 12 8", 28);

    /** Out of reach from both ends, but the Manhattan distance is 45, so A* keeps only 20,000 to 50,000 boards. */
    static final Trip FAR = fifteen("7 12 4 15/8 10 0 14/3 1 5 13/2 6 9 11", 49);

    /** A* keeps over 600,000 boards; IDA* visits 1 to 6 million, by its order of moves. */
    static final Trip HARD = fifteen("1 5 4 11/2 13 10 6/14 8 3 7/15 0 9 12", 42);

    static Trip of(Board start, Board goal) {
        return new Trip(start, goal, Distances.to(goal).from(start).orElse(-1));
    }

    private static Trip fifteen(String start, int distance) {
        return new Trip(Board.parse(start), new Shape(4, 4).goal(), distance);
    }

    Probe askDistance() {
        return Probe.of(Signature.DISTANCE, Expectation.Exactly.of(distance), start, goal, goal.columns());
    }

    Probe askPath() {
        return Probe.of(Signature.PATH, within(distance), start, goal, goal.columns());
    }

    Probe askPathToTest() {
        return Probe.of(Signature.PATH_TO_TEST, within(distance), start, goal, goal.columns());
    }

    Probe askWithin(int limit) {
        return Probe.of(Signature.SEARCH, within(limit), start, goal, goal.columns(), limit);
    }

    private Expectation within(int limit) {
        return distance < 0 || distance > limit
                ? Expectation.Exactly.of("null")
                : new Route(new Puzzle(start, goal), distance, limit);
    }
}
