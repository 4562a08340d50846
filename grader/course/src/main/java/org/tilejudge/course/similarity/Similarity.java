package org.tilejudge.course.similarity;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the pairs worth reading, in time that grows with the class and not with its square. */
public final class Similarity {
    /** Of the shorter work. */
    private static final double LEAST_SHARE = 0.6;
    /** In runs that nobody else has: about ten lines, and about thirty. */
    private static final double LEAST_RUNS = 80;

    private static final double RUNS_THAT_SUFFICE = 250;
    private static final int NEIGHBOURS = 8;
    private static final int CANDIDATES = 6;
    private static final int PAIRS_EACH = 2;

    private final List<Fingerprint> works;
    /** Each hash above the number of a work that has it, sorted, so that a hash's owners lie side by side. */
    private final long[] postings;
    /** By work, the weight of each of its runs. */
    private final float[][] weights;

    private final int[][] places;

    /**
     * Two works by their places in the list, the earlier first.
     *
     * @param share how much of the shorter is in the longer, from 0 to 1
     */
    public record Pair(int first, int second, double share) {}

    private Similarity(List<Fingerprint> works) {
        this.works = works;
        postings = new long[works.stream().mapToInt(Fingerprint::size).sum()];
        weights = new float[works.size()][];
        places = new int[works.size()][];
        int filled = 0;
        for (int work = 0; work < works.size(); work++) {
            Fingerprint own = works.get(work);
            weights[work] = new float[own.size()];
            places[work] = new int[own.size()];
            for (int run = 0; run < own.size(); run++) {
                postings[filled++] = (long) own.hash(run) << Integer.SIZE | work;
            }
        }
        Arrays.sort(postings);
        weigh();
    }

    /** Returns each work's closest two, as far as they are close, the closest pair first. */
    public static List<Pair> pairs(List<Fingerprint> works) {
        Similarity similarity = new Similarity(works);
        return IntStream.range(0, works.size())
                .boxed()
                .flatMap(similarity::closest)
                .distinct()
                .sorted(Comparator.comparingDouble(Pair::share).reversed())
                .toList();
    }

    private void weigh() {
        int[] next = new int[works.size()];
        for (int start = 0, end = 0; start < postings.length; start = end) {
            while (end < postings.length && hashAt(end) == hashAt(start)) {
                end++;
            }
            // 1 for a run that two have, and nearly 0 for one that all have.
            double all = works.size() + 1.0;
            float weight = (float) (Math.log(all / Math.max(1, end - start - 1)) / Math.log(all));
            for (int at = start; at < end; at++) {
                int work = (int) postings[at];
                weights[work][next[work]] = weight;
                places[work][next[work]++] = at;
            }
        }
    }

    private Stream<Pair> closest(int work) {
        float[] votes = new float[works.size()];
        for (int run = 0; run < places[work].length; run++) {
            int own = places[work][run];
            for (int at = Math.max(0, own - NEIGHBOURS); at < Math.min(postings.length, own + NEIGHBOURS + 1); at++) {
                votes[(int) postings[at]] += hashAt(at) == hashAt(own) ? weights[work][run] : 0;
            }
        }
        return IntStream.range(0, votes.length)
                .filter(other -> other != work && votes[other] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(other -> -votes[other]))
                .limit(CANDIDATES)
                .flatMap(other -> compare(Math.min(work, other), Math.max(work, other)).stream())
                .sorted(Comparator.comparingDouble(Pair::share).reversed())
                .limit(PAIRS_EACH);
    }

    private Optional<Pair> compare(int first, int second) {
        double shared = 0;
        for (int run = 0; run < weights[first].length; run++) {
            shared += works.get(second).has(works.get(first).hash(run)) ? weights[first][run] : 0;
        }
        double share = Math.min(1, shared / Math.min(mass(first), mass(second)));
        boolean close = shared >= RUNS_THAT_SUFFICE || (shared >= LEAST_RUNS && share >= LEAST_SHARE);
        return close ? Optional.of(new Pair(first, second, share)) : Optional.empty();
    }

    private double mass(int work) {
        double mass = 0;
        for (float weight : weights[work]) {
            mass += weight;
        }
        return mass;
    }

    private int hashAt(int place) {
        return (int) (postings[place] >> Integer.SIZE);
    }
}
