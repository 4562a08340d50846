package org.tilejudge.cli;

import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.exercise.ExerciseChoice;
import org.tilejudge.exercise.NamedProblem;
import org.tilejudge.message.Message;
import org.tilejudge.support.UserFiles;

/** The options that choose a problem and its tests. */
final class ProblemFlags {

    static final Option PROBLEM =
            Flags.valued("problem", "ID|DIR", Message.of("cli.problem.option.problem", NamedProblem.USUAL));
    static final Option TESTS = Flags.valued("tests", "DIR", Message.of("cli.problem.option.tests"));

    private ProblemFlags() {}

    static ExerciseChoice choice(Call call) {
        return new ExerciseChoice(
                call.value(PROBLEM, Function.identity()).orElse(null),
                call.value(TESTS, UserFiles::of).orElse(null),
                usual -> SubmissionFlags.limits(call, usual),
                SubmissionFlags.className(call));
    }
}
