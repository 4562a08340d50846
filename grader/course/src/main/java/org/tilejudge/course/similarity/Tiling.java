package org.tilejudge.course.similarity;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Pairs the tokens of two works, the longest matches first and no token twice. This is Wise's greedy string tiling,
 * with the matches found once, from equal hashes, and then kept in a queue.
 */
final class Tiling {
    /** A run that stands in many places is tried in about twice this many, which keeps the time near linear. */
    private static final int NEAREST = 8;

    private static final int LEAST_TOKENS = TokenRun.TOKENS / 2;

    /** Tokens that are alike, from a place in each work. */
    record Tile(int first, int second, int length, Between files) {
        Tile part(int from, int to) {
            return new Tile(first + from, second + from, to - from, files);
        }
    }

    /** A file of each work. */
    record Between(String first, String second) {}

    private Tiling() {}

    /** Returns the tiles, the longest first. */
    static List<Tile> of(List<TokenRun> first, List<TokenRun> second) {
        List<Tile> matches = matches(first, second);
        Map<Between, Long> shared = new HashMap<>();
        matches.forEach(match -> shared.merge(match.files, (long) match.length * match.length, Long::sum));
        // A method that stands in two files belongs with the one that is more like its own.
        Queue<Tile> queue = new PriorityQueue<>(Comparator.comparingInt((Tile tile) -> -tile.length)
                .thenComparingLong(tile -> -shared.getOrDefault(tile.files, 0L))
                .thenComparingInt(Tile::first)
                .thenComparingInt(Tile::second));
        queue.addAll(matches);
        BitSet takenFirst = new BitSet();
        BitSet takenSecond = new BitSet();
        List<Tile> tiles = new ArrayList<>();
        while (!queue.isEmpty()) {
            Tile match = queue.remove();
            BitSet taken = takenFirst.get(match.first, match.first + match.length);
            taken.or(takenSecond.get(match.second, match.second + match.length));
            if (taken.isEmpty()) {
                takenFirst.set(match.first, match.first + match.length);
                takenSecond.set(match.second, match.second + match.length);
                tiles.add(match);
            } else {
                queue.addAll(freeParts(match, taken));
            }
        }
        return tiles;
    }

    /** Joins equal runs that overlap or touch in both works. */
    private static List<Tile> matches(List<TokenRun> first, List<TokenRun> second) {
        Map<Integer, List<TokenRun>> theirs = second.stream().collect(groupingBy(TokenRun::hash));
        Map<Integer, Integer> seen = new HashMap<>();
        Map<Integer, Tile> byOffset = new HashMap<>();
        List<Tile> matches = new ArrayList<>();
        for (TokenRun run : first) {
            List<TokenRun> twins = theirs.getOrDefault(run.hash(), List.of());
            int turn = seen.merge(run.hash(), 1, Integer::sum);
            int from = Math.max(0, Math.min(turn - NEAREST, twins.size() - 2 * NEAREST));
            for (TokenRun twin : twins.subList(from, Math.min(twins.size(), from + 2 * NEAREST))) {
                Tile seed = new Tile(run.start(), twin.start(), TokenRun.TOKENS, new Between(run.file(), twin.file()));
                byOffset.merge(seed.first - seed.second, seed, (open, next) -> {
                    if (open.files.equals(next.files) && next.first <= open.first + open.length) {
                        return open.part(0, next.first + next.length - open.first);
                    }
                    matches.add(open);
                    return next;
                });
            }
        }
        matches.addAll(byOffset.values());
        return matches;
    }

    private static List<Tile> freeParts(Tile match, BitSet taken) {
        List<Tile> parts = new ArrayList<>();
        taken.set(match.length);
        int from = taken.nextClearBit(0);
        while (from < match.length) {
            int to = taken.nextSetBit(from);
            if (to - from >= LEAST_TOKENS) {
                parts.add(match.part(from, to));
            }
            from = taken.nextClearBit(to);
        }
        return parts;
    }
}
