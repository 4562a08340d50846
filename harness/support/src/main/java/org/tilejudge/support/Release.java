package org.tilejudge.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/** Which tilejudge this is. */
public final class Release {

    /** The name of the one jar that carries everything. */
    public static final String JAR = "tilejudge.jar";

    private static final Set<String> PROGRAM_FILES = Set.of(JAR, "tilejudge", "tilejudge.cmd");

    private Release() {}

    /** Tells whether the file at a path is our jar or one of its launchers, which a student's project may carry. */
    public static boolean isProgramFile(String path) {
        return PROGRAM_FILES.contains(path.substring(path.lastIndexOf('/') + 1));
    }

    /** Returns its version, such as {@code 0.1.0}. */
    public static String version() {
        return new String(BundledFiles.read("org/tilejudge/support/version.txt"), UTF_8).strip();
    }

    /** Returns a checksum of these packages below {@code org.tilejudge}. Builds of one version may differ in it. */
    public static String build(List<String> packages) {
        CRC32 checksum = new CRC32();
        packages.forEach(
                name -> BundledFiles.files("org/tilejudge/" + name).values().forEach(checksum::update));
        return version() + "+" + Long.toHexString(checksum.getValue());
    }
}
