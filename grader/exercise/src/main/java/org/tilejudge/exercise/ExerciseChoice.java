package org.tilejudge.exercise;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.problem.Problems;

/**
 * What is asked where no file says so, or in place of what one says.
 *
 * @param problem an id or a folder, or {@code null} for the usual one
 * @param tests a folder of inputs to take the place of the problem's
 * @param limits turns the problem's limits into those that are wanted
 * @param className the class to run, or {@code null} to leave that as it is
 */
public record ExerciseChoice(
        @Nullable String problem,
        @Nullable Path tests,
        UnaryOperator<Limits> limits,
        @Nullable String className) {

    /** Chooses nothing. */
    public static final ExerciseChoice USUAL = new ExerciseChoice(null, null, UnaryOperator.identity(), null);

    /** Tells whether it names a problem or tests. */
    public boolean namesTests() {
        return problem != null || tests != null;
    }

    /** Returns the problem's folder, unless it is one that ships. */
    public Optional<Path> folder() {
        return Optional.ofNullable(problem).flatMap(typed -> Problems.folder(typed, Path.of("")));
    }

    /** Returns the exercise on the chosen problem. */
    public Exercise.Judged exercise() {
        NamedProblem named = NamedProblem.read(requireNonNullElse(problem, NamedProblem.USUAL), Path.of(""));
        return applyTo(Exercise.Judged.of(named.problem(), tests == null ? named.secrecy() : Exercise.Secrecy.HIDDEN));
    }

    /** Returns an exercise with the chosen tests, limits and class in place of its own. */
    public Exercise.Judged applyTo(Exercise.Judged given) {
        Problem own = given.scored();
        Exercise.Judged changed =
                given.on((tests == null ? own : Problems.withTests(own, tests)).withLimits(limits.apply(own.limits())));
        return className == null ? changed : changed.forClass(className);
    }
}
