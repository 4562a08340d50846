package org.tilejudge.judge.internal.program;

import java.util.stream.Stream;
import org.tilejudge.judge.Submission;

/** Class files know a source by its package and name; a submission may keep it anywhere. */
public final class SourcePaths {

    private SourcePaths() {}

    /** Returns the submission's path for one such as {@code solver/MySolver.java}, or that one if it has none. */
    public static String find(String byPackage, Submission submission) {
        String name = byPackage.substring(byPackage.lastIndexOf('/') + 1);
        return Stream.of("/" + byPackage, "/" + name)
                .flatMap(ending -> submission.sources().keySet().stream().filter(path -> ("/" + path).endsWith(ending)))
                .findFirst()
                .orElse(byPackage);
    }
}
