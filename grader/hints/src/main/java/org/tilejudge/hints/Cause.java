package org.tilejudge.hints;

import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** The bugs that can be recognised. JSON has their names, so those never change. */
public enum Cause {
    TILE_MOVES,
    PATH_REVERSED,
    GOAL_TO_START,
    ROWS_AND_COLUMNS,
    AXIS_FLIPPED,
    OFF_BY_ONE,
    EDGE_WRAP,
    FIXED_GOAL,
    PARITY_WITH_BLANK,
    PARITY_ASSUMED_EVEN,
    PARITY_ROW,
    NO_UNREACHABLE_CHECK,
    LEFTOVER_STATE,
    ONE_BOARD_ONLY,
    NO_VISITED_SET,
    KEY_WITHOUT_EQUALS,
    ARRAY_AS_KEY,
    SLOW_VISITED_LIST,
    DEPTH_FIRST,
    DEPTH_LIMIT,
    OVERESTIMATE,
    DISTANCE_FOR_MOVES,
    PROMPTS,
    SOLVED_START,
    CLOSED_ON_GENERATION,
    VISITED_ACROSS_DEPTHS,
    NO_BACKTRACK,
    SHARED_ARRAY,
    GOAL_MISSED,
    WRONG_ORDER,
    COST_NOT_COUNTED,
    DROPPED_CHILDREN,
    WRONG_PARENT,
    SLOW_FRONTIER,
    WRONG_COUNT,
    BOUND_JUMPS,
    BOUND_STUCK,
    SECOND_HALF;

    /** Returns what is wrong. */
    public Message title() {
        return Message.of("hints.cause." + Texts.word(this));
    }

    /** Returns what to do about it. */
    public Message advice() {
        return Message.of("hints.advice." + Texts.word(this));
    }
}
