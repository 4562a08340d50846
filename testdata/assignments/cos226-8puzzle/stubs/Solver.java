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
}
