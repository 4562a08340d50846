package org.tilejudge.formats.board;

import java.util.Set;
import org.tilejudge.api.Board;
import org.tilejudge.api.InvalidBoardException;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Reads the boards that users write, and says what is wrong with them in either language. */
public final class UserBoards {

    /** A submission can make an {@link InvalidBoardException} with any key, so only these are believed. */
    private static final Set<String> KEYS = Set.of(
            "board.no-cells",
            "board.cell-count",
            "board.tile-range",
            "board.blank-repeated",
            "board.blank-missing",
            "board.tile-repeated",
            "board.no-tiles",
            "board.not-square",
            "board.brackets",
            "board.row-length",
            "board.not-a-tile",
            "board.needs-spaces",
            "board.shapes-differ",
            "board.solver.three-by-three",
            "board.solver.ten-cells",
            "board.solver.sixteen-cells");

    private static final int MOST_ARGUMENTS = 4;

    private UserBoards() {}

    /**
     * Does what {@link Board#parse} does.
     *
     * @throws InputException if the text is no board
     */
    public static Board parse(String text) {
        try {
            return Board.parse(text);
        } catch (InvalidBoardException e) {
            throw new InputException(reasonOf(e), e);
        }
    }

    /** Does what {@link Message#reasonOf} does, and also knows the API's {@link InvalidBoardException}. */
    public static Message reasonOf(Throwable thrown) {
        if (!(thrown instanceof InvalidBoardException invalid)) {
            return Message.reasonOf(thrown);
        }
        return KEYS.contains(invalid.key()) && invalid.arguments().size() <= MOST_ARGUMENTS
                ? new Message(invalid.key(), invalid.arguments())
                : Message.verbatim(String.valueOf(invalid.getMessage()));
    }
}
