package org.tilejudge.course.similarity;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.similarity.Listing.Place;
import org.tilejudge.support.Texts;

/** Those files of two works that share anything, with each line that has a twin on the other side. */
public record Alignment(List<Listing> first, List<Listing> second) {
    private static final int MOST_LINES = 3000;
    private static final int MOST_CHARS = 300;

    private record Twins(Place first, Place second) {}

    /** Aligns two works' sources, given by their paths, apart from what both were given. */
    public static Alignment of(Map<String, String> first, Map<String, String> second, Fingerprint given) {
        Side one = new Side(first, given);
        Side other = new Side(second, given);
        // A line may be split differently on the other side, and then goes with the one that has most of its tokens.
        Map<Twins, Integer> tokens = new LinkedHashMap<>();
        for (Tiling.Tile tile : Tiling.of(one.runs, other.runs)) {
            for (int at = 0; at < tile.length(); at++) {
                Twins twins = new Twins(
                        new Place(tile.files().first(), one.lineOf(tile.first() + at)),
                        new Place(tile.files().second(), other.lineOf(tile.second() + at)));
                if (Math.max(twins.first.line(), twins.second.line()) < MOST_LINES) {
                    tokens.merge(twins, 1, Integer::sum);
                }
            }
        }
        tokens.entrySet().stream()
                .sorted(Map.Entry.<Twins, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .forEachOrdered(twins -> {
                    if (!one.twins.containsKey(twins.first) && !other.twins.containsKey(twins.second)) {
                        one.twins.put(twins.first, twins.second);
                        other.twins.put(twins.second, twins.first);
                    }
                });
        Twins longest = tokens.keySet().stream()
                .filter(twins -> twins.second.equals(one.twins.get(twins.first)))
                .findFirst()
                .orElse(null);
        return new Alignment(
                one.listings(other, longest == null ? null : longest.first),
                other.listings(one, longest == null ? null : longest.second));
    }

    private static final class Side {
        private final Map<String, String> sources;
        private final List<Token> tokens;
        private final List<TokenRun> runs;
        private final Map<Place, Place> twins = new HashMap<>();

        Side(Map<String, String> sources, Fingerprint given) {
            Map<String, List<Token>> files = TokenRun.tokens(sources);
            this.sources = sources;
            this.tokens = files.values().stream().flatMap(List::stream).toList();
            this.runs = TokenRun.in(files).stream()
                    .filter(run -> !given.has(run.hash()))
                    .toList();
        }

        int lineOf(int token) {
            return tokens.get(token).line();
        }

        List<Listing> listings(Side other, @Nullable Place longest) {
            Set<Place> alike = alike(other.runs.stream().map(TokenRun::hash).collect(toSet()));
            Set<String> sharing = alike.stream().map(Place::file).collect(toSet());
            List<Listing> listings = new ArrayList<>();
            sources.forEach((file, source) -> {
                if (sharing.contains(file)) {
                    List<Listing.Line> lines = new ArrayList<>();
                    for (String text : source.lines().limit(MOST_LINES).toList()) {
                        Place place = new Place(file, lines.size());
                        lines.add(new Listing.Line(
                                Texts.clip(text, MOST_CHARS),
                                alike.contains(place),
                                twins.get(place),
                                place.equals(longest)));
                    }
                    listings.add(new Listing(file, lines));
                }
            });
            return listings;
        }

        private Set<Place> alike(Set<Integer> hashes) {
            Set<Place> alike = new HashSet<>();
            for (TokenRun run : runs) {
                int last = Math.min(lineOf(run.start() + TokenRun.TOKENS - 1), MOST_LINES - 1);
                for (int line = lineOf(run.start()); line <= last && hashes.contains(run.hash()); line++) {
                    alike.add(new Place(run.file(), line));
                }
            }
            return alike;
        }
    }
}
