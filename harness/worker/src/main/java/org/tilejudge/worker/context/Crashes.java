package org.tilejudge.worker.context;

import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.lang.reflect.InvocationTargetException;
import java.util.NoSuchElementException;
import java.util.ServiceConfigurationError;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.tilejudge.api.InvalidBoardException;
import org.tilejudge.formats.board.UserBoards;
import org.tilejudge.message.Explained;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.Ending;

/** Turns what a submission threw into one line that names the cause. */
public final class Crashes {

    private static final int MOST_MESSAGE_CHARS = 300;
    private static final int MOST_CAUSES = 8;

    private Crashes() {}

    /** Describes a throwable. That may run the submission's code, so call it on the submission's thread. */
    public static Ending of(Throwable thrown, Console console) {
        Throwable cause = thrown;
        try {
            cause = unwrapped(thrown);
            StackTraceElement[] frames = cause.getStackTrace();
            Message detail = withLikelyCause(StackTraces.withPlace(headline(cause), frames), cause, frames, console);
            return new Ending(kind(cause), detail, StackTraces.shorten(frames));
        } catch (Throwable ofItsOwnMethods) {
            return Ending.of(
                    kind(cause), Message.of("worker.thrown", cause.getClass().getName()));
        }
    }

    private static Throwable unwrapped(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; depth < MOST_CAUSES && isWrapper(cause) && cause.getCause() != null; depth++) {
            cause = cause.getCause();
        }
        return cause;
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof InvocationTargetException
                || thrown instanceof ServiceConfigurationError
                || thrown instanceof ExceptionInInitializerError
                || thrown instanceof ExecutionException
                || thrown instanceof CompletionException;
    }

    private static Ending.Kind kind(Throwable cause) {
        if (cause instanceof OutOfMemoryError) {
            return Ending.Kind.OUT_OF_MEMORY;
        }
        return cause instanceof LinkageError ? Ending.Kind.UNLINKED : Ending.Kind.CRASHED;
    }

    private static Message headline(Throwable cause) {
        if (cause instanceof InvalidBoardException || cause instanceof Explained) {
            // Students know these by the type that the API promises.
            return Message.of(
                    "worker.thrown.saying", IllegalArgumentException.class.getSimpleName(), UserBoards.reasonOf(cause));
        }
        String fullName = cause.getClass().getName();
        String name = fullName.substring(fullName.lastIndexOf('.') + 1);
        String message = clipped(requireNonNullElse(cause.getMessage(), "").strip());
        return message.isEmpty()
                ? Message.of("worker.thrown", name)
                : Message.of("worker.thrown.saying", name, message);
    }

    static String clipped(String text) {
        return text.length() > MOST_MESSAGE_CHARS ? text.substring(0, MOST_MESSAGE_CHARS) + "..." : text;
    }

    private static Message withLikelyCause(
            Message crash, Throwable cause, StackTraceElement[] frames, Console console) {
        if (cause instanceof StackOverflowError) {
            return Message.of("worker.crash.recursion", crash);
        }
        if (cause instanceof NoSuchMethodException && StackTraces.place(frames).isEmpty()) {
            return Message.of("worker.crash.no-constructor", crash);
        }
        if (console.wasReadPastEnd() && fitsEndOfInput(cause, frames)) {
            return Message.of("worker.crash.end-of-input", crash);
        }
        return crash;
    }

    private static boolean fitsEndOfInput(Throwable cause, StackTraceElement[] frames) {
        String thrower = frames.length == 0 ? "" : frames[0].getClassName();
        String message = String.valueOf(cause.getMessage());
        if (cause instanceof NullPointerException) {
            return message.contains("\"String.") || thrower.equals("java.util.StringTokenizer");
        }
        return cause instanceof EOFException
                || (cause instanceof NumberFormatException && message.contains("null"))
                || (cause.getClass() == NoSuchElementException.class && thrower.equals("java.util.Scanner"));
    }
}
