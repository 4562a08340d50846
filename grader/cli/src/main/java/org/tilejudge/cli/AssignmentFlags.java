package org.tilejudge.cli;

import java.nio.file.Path;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.ShippedAssignments;
import org.tilejudge.message.Message;

/** Reads the assignment that a command names: a file, or one that ships. */
final class AssignmentFlags {
    /** Somebody who studies alone has nothing to hide, and wants the same boards each time. */
    static final String OPEN_SEED = "self-study";

    private AssignmentFlags() {}

    static Option option(Message description) {
        return Flags.valued("assignment", "FILE|NAME", description);
    }

    /** Works on it with the call's libraries, while its files are at hand. One that ships gets this seed. */
    static <T> T with(
            Call call, Path typed, String seed, Function<Path, Assignment> reader, Function<Assignment, T> work) {
        return ShippedAssignments.inItsFolder(
                typed, seed, file -> work.apply(reader.apply(file).providing(SubmissionFlags.libraries(call))));
    }
}
