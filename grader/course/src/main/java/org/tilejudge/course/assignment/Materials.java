package org.tilejudge.course.assignment;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Submission;

/**
 * The instructor's own code.
 *
 * @param stubs the sources of the APIs that parts ask for, by path
 * @param libraryPackage a package that submissions may import, and whose library the assignment doesn't bring
 * @param adapters the instructor's {@code Solver}s for single students' code
 */
public record Materials(
        @Nullable Submission solution,
        Map<String, String> stubs,
        @Nullable String libraryPackage,
        List<Path> adapters) {
    /** There is none. */
    public static final Materials NONE = new Materials(null, Map.of(), null, List.of());
}
