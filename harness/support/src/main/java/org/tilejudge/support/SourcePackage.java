package org.tilejudge.support;

import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the package line of a Java source that can't be compiled, or needn't be. */
public final class SourcePackage {

    private static final Pattern LINE = Pattern.compile("^\\s*package\\s+([^;\\s]+)\\s*;", Pattern.MULTILINE);

    private SourcePackage() {}

    /** Returns the package's name, or nothing for the unnamed package. */
    public static Optional<String> of(String source) {
        return LINE.matcher(source).results().findFirst().map(line -> line.group(1));
    }
}
