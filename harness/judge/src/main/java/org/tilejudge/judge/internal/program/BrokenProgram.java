package org.tilejudge.judge.internal.program;

import java.util.List;
import java.util.regex.Pattern;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * A class that looks as if it could be run, and can't be built.
 *
 * @param needed the sources that it needs
 * @param reason the compiler's errors, or the question which of two copies is meant
 */
record BrokenProgram(StartingPoint start, SourceSet needed, Message reason) {
    private static final Pattern INPUT =
            Pattern.compile("\\bSystem\\s*+\\.\\s*+(?:in|console)\\b|\\bFileDescriptor\\.in\\b"
                    + "|\\bStdIn\\b|\\breadln\\b|\\barg[sv]\\s*+\\[\\s*+\\w");
    private static final Pattern WINDOW_OR_BENCHMARK =
            Pattern.compile("\\bjavafx\\.application\\b|\\borg\\.openjdk\\.jmh\\b");
    private static final Pattern SIDE_NAME = Pattern.compile(
            "(?i:bench|timing|performance|profil|chart|scratch|draft)|View|Window|Frame|G[Uu][Ii]|Plot|Test|Demo");

    /**
     * Tells whether this may be the one that is meant, rather than one that compiles. It isn't if it would lose even
     * without its errors. Nor is a window, a benchmark or the like that leaves the input to the other.
     *
     * @param used the sources that the other needs
     */
    boolean mayBeMeantBefore(Candidate other, SourceSet used) {
        int lead = start.candidate().rank() - other.rank();
        if (start.isProvided() || lead < 0) {
            return start.isProvided();
        }
        if (start.candidate().entry().kind() != EntryPoint.Kind.PROGRAM
                || INPUT.matcher(start.code()).find()
                || !has(INPUT, used)) {
            return true;
        }
        if (has(WINDOW_OR_BENCHMARK, needed)) {
            return false;
        }
        return lead > 0
                || (has(INPUT, needed)
                        && !SIDE_NAME.matcher(ClassNames.simple(start.type())).find());
    }

    /** Tells whether it needs a class of which two copies differ. */
    boolean isUnclear() {
        return reason.key().equals(Reasons.DIFFERING_COPIES);
    }

    boolean outranks(Candidate other) {
        return start.candidate().rank() > other.rank();
    }

    /** Returns the CE, with some advice. Copies that differ are nobody's error, and are a refusal. */
    CompileError error(Message advice) {
        if (isUnclear()) {
            throw new InputException(reason);
        }
        return new CompileError(Message.join(Message.Separator.LINES, List.of(reason, advice)));
    }

    private static boolean has(Pattern sign, SourceSet sources) {
        return sources.texts().keySet().stream()
                .anyMatch(path -> sign.matcher(sources.outline(path).code()).find());
    }
}
