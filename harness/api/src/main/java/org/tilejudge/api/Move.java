package org.tilejudge.api;

/** Where the <em>blank</em> goes. The tile that it changes places with slides the opposite way. */
public enum Move {
    UP,
    DOWN,
    LEFT,
    RIGHT;

    /** Returns the move that undoes this one. */
    public Move opposite() {
        return switch (this) {
            case UP -> DOWN;
            case DOWN -> UP;
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
        };
    }
}
