package org.tilejudge.judge.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Which tilejudge this is. */
public final class Release {
    private static final List<String> JUDGING = List.of("formats", "puzzle", "worker", "rules", "judge", "reference");

    private Release() {}

    /** Returns its version, such as {@code 0.1.0}. */
    public static String version() {
        return new String(Bundle.read("org/tilejudge/judge/version.txt"), UTF_8).strip();
    }

    /** Returns a checksum of all that judges, and of these further modules. Builds of one version may differ in it. */
    public static String build(String... modules) {
        CRC32 checksum = new CRC32();
        Stream.concat(JUDGING.stream(), Arrays.stream(modules))
                .forEach(module ->
                        Bundle.files("org/tilejudge/" + module).values().forEach(checksum::update));
        return version() + "+" + Long.toHexString(checksum.getValue());
    }
}
