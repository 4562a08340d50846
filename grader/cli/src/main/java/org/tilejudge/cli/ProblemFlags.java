package org.tilejudge.cli;

import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.exercise.ExerciseChoice;
import org.tilejudge.exercise.NamedProblem;
import org.tilejudge.support.UserFiles;

/** The options that choose a problem and its tests. */
final class ProblemFlags {

    static final Option PROBLEM = Flags.valued(
            "problem", "ID|DIR", "a problem that ships, or a folder (default: " + NamedProblem.USUAL + ")");
    static final Option TESTS =
            Flags.valued("tests", "DIR", "use this folder's *.in files in place of the problem's tests");

    private ProblemFlags() {}

    static ExerciseChoice choice(Call call) {
        return new ExerciseChoice(
                call.value(PROBLEM, Function.identity()).orElse(null),
                call.value(TESTS, UserFiles::of).orElse(null),
                usual -> SubmissionFlags.limits(call, usual),
                SubmissionFlags.className(call));
    }
}
