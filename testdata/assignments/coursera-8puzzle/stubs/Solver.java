public class Solver {
    /** Searches for a shortest path to the goal. */
    public Solver(Board initial) {
        throw new UnsupportedOperationException("Solver is not written yet");
    }

    /** Returns the fewest moves. */
    public int moves() {
        throw new UnsupportedOperationException("Solver is not written yet");
    }

    /** Returns the boards of that path, from the initial one to the goal. */
    public Iterable<Board> solution() {
        throw new UnsupportedOperationException("Solver is not written yet");
    }

    /** Tells whether there is a path. If not, the moves are -1 and the solution is null. */
    public boolean isSolvable() {
        throw new UnsupportedOperationException("Solver is not written yet");
    }
}
