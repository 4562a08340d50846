package org.tilejudge.exercise;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.problem.Problems;

/**
 * The problem that a user's word stands for: one that ships, or a folder.
 *
 * @param folder {@code null} for a problem that ships
 */
public record NamedProblem(Problem problem, @Nullable Path folder) {

    /** The problem where none is named. */
    public static final String USUAL = "eight";

    /** Reads an id, or a path from {@code base}. */
    public static NamedProblem read(String typed, Path base) {
        return Problems.folder(typed, base)
                .map(own -> new NamedProblem(Problems.read(own), own))
                .orElseGet(() -> new NamedProblem(Problems.named(typed), null));
    }

    /** Anyone can read the tests that ship, so only a folder's can serve as hidden ones. */
    public Exercise.Secrecy secrecy() {
        return folder == null ? Exercise.Secrecy.PUBLIC : Exercise.Secrecy.HIDDEN;
    }
}
