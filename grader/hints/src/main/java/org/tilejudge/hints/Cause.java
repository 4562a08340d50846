package org.tilejudge.hints;

/** The bugs that can be recognised. JSON has their names, so those never change. */
public enum Cause {
    TILE_MOVES(
            "the moves are the tile's, not the blank's",
            "A move says where the blank goes. When a tile slides down, the blank goes up."),
    PATH_REVERSED(
            "the path is in reverse order",
            "Following parents from the goal gives the last move first, so reverse the list."),
    GOAL_TO_START(
            "the moves lead from the goal to the start", "Reverse their order, and turn each move into its opposite."),
    ROWS_AND_COLUMNS(
            "rows and columns are swapped",
            "Tiles come row by row. Up and down change the row, and left and right the column."),
    AXIS_FLIPPED(
            "two opposite directions are swapped",
            "Up is towards the first row, and left is towards the first column."),
    OFF_BY_ONE(
            "the answers are off by one",
            "A path has one move fewer than it has boards. Look at where its loop starts and ends."),
    EDGE_WRAP(
            "the blank wraps round an edge",
            "Check the new row and the new column against the board's size, not only the index."),
    FIXED_GOAL("it solves for a goal of its own", "Use the goal that the problem gives, in every place."),
    PARITY_WITH_BLANK("the blank is counted among the inversions", "Leave the blank out when you count inversions."),
    PARITY_ASSUMED_EVEN(
            "the goal's inversions are taken to be even",
            "Count the goal's inversions too, and compare the two parities."),
    PARITY_ROW(
            "the parity test treats the blank's row wrongly",
            "Add the blank's row to the inversions if the width is even, and only then."),
    NO_UNREACHABLE_CHECK(
            "boards that can't reach the goal aren't recognised",
            "Half of all boards can't. Compare the parity of the start and the goal before you search."),
    LEFTOVER_STATE(
            "something is left over from the board before",
            "Make the visited set, the queue and the path anew for each board."),
    ONE_BOARD_ONLY("only the first board is answered", "Read boards in a loop, to the end of the input."),
    NO_VISITED_SET(
            "boards are searched again and again",
            "Keep the boards that you have seen in a HashSet, and skip those that are in it."),
    KEY_WITHOUT_EQUALS(
            "the visited set never recognises a board",
            "A key needs both equals(Object) and hashCode(), made from the tiles. Or use a String as the key."),
    ARRAY_AS_KEY(
            "arrays are compared by identity, not by their tiles",
            "Make the key a String or a number, or use Arrays.equals and Arrays.hashCode in its class."),
    SLOW_VISITED_LIST(
            "each board is looked for in a list", "That takes longer with every board. A HashSet finds one at once."),
    DEPTH_FIRST(
            "the search goes depth first, so its paths aren't shortest",
            "Take the oldest board from a queue, or raise a depth limit one move at a time."),
    DEPTH_LIMIT("the depth limit is too low", "Raise it until the farthest board is within reach."),
    OVERESTIMATE(
            "the heuristic guesses too high",
            "Paths are shortest only if it never exceeds the moves that are left. A common slip is to count"
                    + " the blank."),
    DISTANCE_FOR_MOVES(
            "the distance is printed where the moves are asked for",
            "Remember the move that led to each board, and print the path."),
    PROMPTS("stdout holds more than the answers", "Print prompts, labels and debug text on System.err, or not at all.");

    private final String title;
    private final String advice;

    Cause(String title, String advice) {
        this.title = title;
        this.advice = advice;
    }

    /** Returns what is wrong. */
    public String title() {
        return title;
    }

    /** Returns what to do about it. */
    public String advice() {
        return advice;
    }
}
