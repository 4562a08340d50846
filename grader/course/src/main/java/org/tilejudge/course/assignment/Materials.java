package org.tilejudge.course.assignment;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Submission;

/**
 * The instructor's own code.
 *
 * @param stubs the sources of the APIs that parts ask for, by path
 * @param libraryPackage a package that submissions may import, and whose library the assignment doesn't bring
 */
public record Materials(
        @Nullable Submission solution,
        Map<String, String> stubs,
        @Nullable String libraryPackage) {
    /** There is none. */
    public static final Materials NONE = new Materials(null, Map.of(), null);
}
