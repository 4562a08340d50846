package org.tilejudge.course.similarity;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;

/** All that is kept of a submission's code while the class is graded. */
public final class Fingerprint {
    private final int[] hashes;

    private Fingerprint(int[] hashes) {
        this.hashes = hashes;
    }

    /** Takes the fingerprint of sources, given by their paths. */
    public static Fingerprint of(Map<String, String> sources) {
        int[] all = TokenRun.all(sources).stream().mapToInt(TokenRun::hash).toArray();
        Arrays.sort(all);
        return new Fingerprint(IntStream.range(0, all.length)
                .filter(at -> at == 0 || all[at] != all[at - 1])
                .map(at -> all[at])
                .toArray());
    }

    /** Returns this without what is also in another, such as the template. */
    public Fingerprint without(Fingerprint given) {
        return new Fingerprint(
                Arrays.stream(hashes).filter(hash -> !given.has(hash)).toArray());
    }

    boolean has(int hash) {
        return Arrays.binarySearch(hashes, hash) >= 0;
    }

    int size() {
        return hashes.length;
    }

    int hash(int index) {
        return hashes[index];
    }
}
