package org.tilejudge.reference;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/**
 * The distance from every 3x3 board to one of three standard goals, read from a resource beside this class.
 *
 * <p>A resource is one byte of format version, then a byte for each board in the order of {@link BoardNumbering}.
 * {@code DistanceTableTest} rebuilds the three and says how to write them anew.
 */
final class StoredDistances {

    static final int FORMAT_VERSION = 1;

    static final Grid GRID = Grid.of(3, 3);
    static final BoardNumbering RANKING = new BoardNumbering(GRID);

    /** Where a standard goal has its blank. Its tiles fill the other cells in order. */
    enum Kind {
        CORNER(0, "corner.bin"),
        EDGE(1, "edge.bin"),
        CENTRE(4, "centre.bin");

        private final int blank;
        private final String resource;

        Kind(int blank, String resource) {
            this.blank = blank;
            this.resource = resource;
        }

        static Kind of(long goal) {
            int blank = States.blank(goal);
            if (blank == CENTRE.blank) {
                return CENTRE;
            }
            return blank % 2 == 0 ? CORNER : EDGE;
        }

        int blank() {
            return blank;
        }

        String resource() {
            return resource;
        }
    }

    private final byte[] bytes;

    StoredDistances(String name, byte[] bytes) {
        if (bytes.length != 1 + RANKING.size() || bytes[0] != FORMAT_VERSION) {
            throw new IllegalStateException(
                    name + " is not a distance table of format " + FORMAT_VERSION + "; build tilejudge again");
        }
        this.bytes = bytes;
    }

    static StoredDistances load(Kind kind) {
        try (InputStream in = StoredDistances.class.getResourceAsStream(kind.resource())) {
            if (in == null) {
                throw new IllegalStateException(
                        "the resource " + kind.resource() + " is missing; build tilejudge again");
            }
            return new StoredDistances(kind.resource(), in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the resource " + kind.resource(), e);
        }
    }

    /** Returns the distance of a board that can reach the standard goal. */
    int distance(long state) {
        return bytes[1 + RANKING.of(state)];
    }
}
