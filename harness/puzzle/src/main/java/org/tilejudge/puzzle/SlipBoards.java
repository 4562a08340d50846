package org.tilejudge.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.support.BundledFiles;

/**
 * Cheap boards on which searches with a known slip miss the shortest path, such as an A* that counts the blank. There
 * are some for every 3x3, 2x3 and 2x4 goal, and for those turned on their side. Marks hang on them, so a released call
 * must give the same boards for ever.
 *
 * <p>Each canonical goal has a file of pools, for different distances. A line there has a pool's name and a set of
 * boards that catch the slips together, the most useful first. A pool's first set is public, and the others are hidden.
 */
public final class SlipBoards {
    private static final Set<Shape> SHAPES = Set.of(new Shape(3, 3), new Shape(2, 3), new Shape(2, 4));
    private static final int FEW = 8;

    private final Board goal;
    private final List<Pool> pools;

    private record Pool(List<Board> shown, List<List<Board>> hidden) {
        Stream<Board> boards() {
            return Stream.concat(shown.stream(), hidden.stream().flatMap(List::stream));
        }

        /** Any pool with half of its boards in range fits as well as any other. */
        double fit(Predicate<Board> inRange) {
            return Math.min(0.5, (double) boards().filter(inRange).count() / boards().count());
        }
    }

    private SlipBoards(Board goal, List<Pool> pools) {
        this.goal = goal;
        this.pools = pools;
    }

    /** Returns the boards for a goal. Where its shape has no pools, there are none. */
    public static SlipBoards to(Board goal) {
        CanonicalMapping mapping = new CanonicalMapping(goal);
        Board canonical = mapping.canonicalGoal();
        if (!SHAPES.contains(Shape.of(canonical))) {
            return new SlipBoards(goal, List.of());
        }
        String file = "org/tilejudge/puzzle/slips/" + Shape.of(canonical) + "-blank-" + canonical.blank() + ".txt";
        Map<String, List<List<Board>>> sets = new LinkedHashMap<>();
        new String(BundledFiles.read(file), UTF_8)
                .lines()
                .map(line -> line.split(" "))
                .forEach(words -> sets.computeIfAbsent(words[0], name -> new ArrayList<>())
                        .add(Arrays.stream(words)
                                .skip(1)
                                .map(digits -> mapping.undo(
                                        digits.chars().map(digit -> digit - '0').toArray()))
                                .toList()));
        return new SlipBoards(
                goal,
                sets.values().stream()
                        .map(pool -> new Pool(pool.get(0), pool.subList(1, pool.size())))
                        .toList());
    }

    /**
     * Returns a few boards that together catch most slips, the nearest first, or none if the shape has no pools. No
     * hidden set has them.
     */
    public static List<Board> few(Board goal) {
        SlipBoards boards = to(goal);
        return boards.shown(0, Integer.MAX_VALUE).stream()
                .limit(FEW)
                .sorted(comparingInt(boards::distance))
                .toList();
    }

    /** Returns the boards for public tests within these distances, the most useful first. */
    public List<Board> shown(int nearest, int farthest) {
        Predicate<Board> inRange = within(nearest, farthest);
        return fitting(inRange)
                .flatMap(pool -> pool.shown().stream())
                .filter(inRange)
                .toList();
    }

    /** Returns the boards for hidden tests within these distances: the seed's set, and then those of the others. */
    public List<Board> hidden(int nearest, int farthest, long seed) {
        Predicate<Board> inRange = within(nearest, farthest);
        return fitting(inRange)
                .flatMap(pool -> {
                    List<List<Board>> sets = new ArrayList<>(pool.hidden());
                    Collections.rotate(sets, new SeededRandom(seed).below(sets.size()));
                    return sets.stream().flatMap(List::stream);
                })
                .distinct()
                .filter(inRange)
                .toList();
    }

    /** Tells whether a board is among them. */
    public boolean has(Board start) {
        return pools.stream().flatMap(Pool::boards).anyMatch(start::equals);
    }

    /** Tells whether a board is among those for public tests. */
    public boolean shows(Board start) {
        return pools.stream().anyMatch(pool -> pool.shown().contains(start));
    }

    /** Returns the first pool that fits best, if there is any. */
    private Stream<Pool> fitting(Predicate<Board> inRange) {
        return pools.stream().reduce((best, next) -> next.fit(inRange) > best.fit(inRange) ? next : best).stream();
    }

    private Predicate<Board> within(int nearest, int farthest) {
        return board -> nearest <= distance(board) && distance(board) <= farthest;
    }

    private int distance(Board start) {
        return Distances.to(goal).from(start).orElseThrow();
    }
}
