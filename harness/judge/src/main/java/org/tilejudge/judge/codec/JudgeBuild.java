package org.tilejudge.judge.codec;

import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.support.Release;

/** Identifies a build. A result is reused, or taken from another machine, only within one build. */
public final class JudgeBuild {

    private static final List<String> JUDGING =
            List.of("message", "support", "formats", "puzzle", "kit", "worker", "rules", "judge", "reference");

    private JudgeBuild() {}

    /** Returns the version and a checksum of all that judges, and of these further packages. */
    public static String id(String... packages) {
        return Release.build(
                Stream.concat(JUDGING.stream(), Stream.of(packages)).toList());
    }
}
