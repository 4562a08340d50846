package org.tilejudge.course.similarity;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One source file of a pair, with the lines that the other side has too. */
public record Listing(String file, List<Line> lines) {

    /**
     * One line.
     *
     * @param alike whether the other side has its code anywhere
     * @param twin the line there that corresponds to it and has it as its own twin, or {@code null}
     * @param startsLongest whether the longest match begins here
     */
    public record Line(String text, boolean alike, @Nullable Place twin, boolean startsLongest) {}

    /** A line of a file, counted from 0. */
    public record Place(String file, int line) {}
}
