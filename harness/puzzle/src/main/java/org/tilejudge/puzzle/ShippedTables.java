package org.tilejudge.puzzle;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Board;

/** The 3x3 tables, which the build copies from {@code testdata/tables} into the jar. */
final class ShippedTables {

    private static final Shape SHAPE = new Shape(3, 3);
    private static final List<Board> GOALS =
            List.of(SHAPE.goalWithBlankAt(0), SHAPE.goalWithBlankAt(1), SHAPE.goalWithBlankAt(4));
    private static final List<String> NAMES = List.of("3x3-corner.bin", "3x3-edge.bin", "3x3-centre.bin");

    private ShippedTables() {}

    static List<Board> goals() {
        return GOALS;
    }

    /** Returns the name of this goal's table, if one is shipped. */
    static Optional<String> nameOf(Board canonicalGoal) {
        int index = GOALS.indexOf(canonicalGoal);
        return index < 0 ? Optional.empty() : Optional.of(NAMES.get(index));
    }

    static DistanceTable load(String name) {
        try (InputStream in = ShippedTables.class.getResourceAsStream("tables/" + name)) {
            if (in == null) {
                throw new FileNotFoundException("it is missing");
            }
            return DistanceTable.read(in);
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "cannot load the built-in table " + name + " (" + failure.getMessage()
                            + "); check testdata/tables and build tilejudge again",
                    failure);
        }
    }
}
