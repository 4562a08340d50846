package org.tilejudge.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.support.UserFiles;

/** The options that choose a problem and its tests. */
final class ProblemFlags {
    private static final String USUAL = "eight";

    static final Option PROBLEM =
            Flags.valued("problem", "ID|DIR", "a problem that ships, or a folder (default: " + USUAL + ")");
    static final Option TESTS =
            Flags.valued("tests", "DIR", "use this folder's *.in files in place of the problem's tests");

    private ProblemFlags() {}

    /** Returns the problem, with the tests and limits that were asked for. */
    static Problem problem(Call call) {
        return adjusted(call, folder(call).map(Problems::read).orElseGet(() -> Problems.named(typed(call))));
    }

    /** Returns a problem with the tests and limits that were asked for in place of its own. */
    static Problem adjusted(Call call, Problem given) {
        return call.value(TESTS, folder -> Problems.withTests(given, UserFiles.of(folder)))
                .orElse(given)
                .withLimits(SubmissionFlags.limits(call, given.limits()));
    }

    static Optional<Path> folder(Call call) {
        return Problems.folder(typed(call), Path.of(""));
    }

    private static String typed(Call call) {
        return call.value(PROBLEM, Function.identity()).orElse(USUAL);
    }
}
