package org.tilejudge.course.similarity;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilejudge.support.Texts;

/** One source file of a pair, with the lines that the other side has too. */
public record Listing(String file, List<Line> lines) {
    private static final int MOST_LINES = 3000;

    /**
     * One line.
     *
     * @param twin where the other side has it, or {@code null}
     */
    public record Line(String text, @Nullable Place twin) {}

    /** A line of a file, counted from 0. */
    public record Place(String file, int line) {}

    /** Returns those files of one side that share anything with the other, apart from what both were given. */
    public static List<Listing> of(Map<String, String> own, Map<String, String> other, Fingerprint given) {
        Map<Integer, TokenRun> theirs =
                TokenRun.all(other).stream().collect(toMap(TokenRun::hash, gram -> gram, (first, later) -> first));
        Map<Place, Place> twins = new HashMap<>();
        for (TokenRun gram : TokenRun.all(own)) {
            TokenRun twin = given.has(gram.hash()) ? null : theirs.get(gram.hash());
            for (int line = gram.firstLine(); twin != null && line <= Math.min(gram.lastLine(), MOST_LINES); line++) {
                twins.putIfAbsent(
                        new Place(gram.file(), line),
                        new Place(twin.file(), Math.min(twin.lastLine(), twin.firstLine() + line - gram.firstLine())));
            }
        }
        Set<String> sharing = twins.keySet().stream().map(Place::file).collect(toSet());
        List<Listing> listings = new ArrayList<>();
        own.forEach((file, source) -> {
            if (sharing.contains(file)) {
                List<Line> lines = new ArrayList<>();
                source.lines()
                        .limit(MOST_LINES)
                        .forEach(text ->
                                lines.add(new Line(Texts.clip(text, 300), twins.get(new Place(file, lines.size())))));
                listings.add(new Listing(file, lines));
            }
        });
        return listings;
    }
}
