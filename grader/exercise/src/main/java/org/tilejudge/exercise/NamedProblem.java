package org.tilejudge.exercise;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.targeted.TargetedTests;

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

    /** Returns its own tests. Marks hang on those of a shipped problem, so its targeted ones must be asked for. */
    List<TestCase> tests(Draw draw) {
        return (folder == null && draw == Draw.RANDOM ? TargetedTests.without(problem) : problem).tests();
    }

    /** Anyone can read the tests that ship, so only a folder's can serve as hidden ones. */
    public Exercise.Secrecy secrecy() {
        return folder == null ? Exercise.Secrecy.PUBLIC : Exercise.Secrecy.HIDDEN;
    }
}
