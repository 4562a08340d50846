package org.tilejudge.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.zip.CRC32;

/** Which tilejudge this is. */
public final class Release {

    private Release() {}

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
