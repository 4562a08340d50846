package org.tilejudge.worker.context;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilejudge.message.Message;

/** Stack traces cut down to what a student needs. */
public final class StackTraces {

    private static final int MOST_LINES = 10;

    private StackTraces() {}

    /** Returns the file and line of the submission's innermost frame, if it has one. */
    public static Optional<Message> place(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (isOwn(frame)) {
                return Optional.of(withPhase(position(frame), frames));
            }
        }
        return Optional.empty();
    }

    /** Adds the {@link #place} to what happened there. */
    public static Message withPlace(Message event, StackTraceElement[] frames) {
        Optional<Message> place = place(frames);
        return place.isEmpty() ? event : Message.of("worker.at", event, place.get());
    }

    /** Returns the submission's frames and the JDK call that they were in, with repeats folded. */
    public static String shorten(StackTraceElement[] frames) {
        List<String> lines = new ArrayList<>();
        int next = 0;
        while (next < frames.length && lines.size() < MOST_LINES) {
            int first = next++;
            while (next < frames.length && frames[next].equals(frames[first])) {
                next++;
            }
            if (isOwn(frames[first]) || (next < frames.length && isOwn(frames[next]) && !isHarness(frames[first]))) {
                lines.add("at " + frames[first].getClassName() + "." + frames[first].getMethodName() + "("
                        + position(frames[first]) + ")" + (next - first > 1 ? ", again and again" : ""));
            }
        }
        return String.join("\n", lines) + (next < frames.length ? "\n..." : "");
    }

    private static Message withPhase(String position, StackTraceElement[] frames) {
        String outermost = "";
        for (StackTraceElement frame : frames) {
            outermost = isOwn(frame) ? frame.getMethodName() : outermost;
        }
        return switch (outermost) {
            case "<clinit>" -> Message.of("worker.place.initialiser", position);
            case "<init>" -> Message.of("worker.place.constructor", position);
            default -> Message.verbatim(position);
        };
    }

    private static String position(StackTraceElement frame) {
        String file = requireNonNullElse(frame.getFileName(), frame.getClassName());
        return frame.getLineNumber() > 0 ? file + ":" + frame.getLineNumber() : file;
    }

    private static boolean isOwn(StackTraceElement frame) {
        return SubmissionLoader.NAME.equals(frame.getClassLoaderName());
    }

    private static boolean isHarness(StackTraceElement frame) {
        return frame.getClassName().startsWith("org.tilejudge.worker.");
    }
}
