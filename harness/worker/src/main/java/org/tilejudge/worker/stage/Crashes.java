package org.tilejudge.worker.stage;

import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.lang.reflect.InvocationTargetException;
import java.util.NoSuchElementException;
import java.util.ServiceConfigurationError;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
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
            String detail = headline(cause) + Traces.place(frames) + explanation(cause, frames, console);
            return new Ending(kind(cause), detail, Traces.shorten(frames));
        } catch (Throwable ofItsOwnMethods) {
            return Ending.of(kind(cause), cause.getClass().getName());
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

    private static String headline(Throwable cause) {
        String name = cause.getClass().getName();
        String message = requireNonNullElse(cause.getMessage(), "").strip();
        if (message.length() > MOST_MESSAGE_CHARS) {
            message = message.substring(0, MOST_MESSAGE_CHARS) + "...";
        }
        return name.substring(name.lastIndexOf('.') + 1) + (message.isEmpty() ? "" : ": " + message);
    }

    private static String explanation(Throwable cause, StackTraceElement[] frames, Console console) {
        if (cause instanceof StackOverflowError) {
            return "; the recursion has no end, or goes far deeper than 100,000 calls";
        }
        if (cause instanceof NoSuchMethodException && Traces.place(frames).isEmpty()) {
            return "; the class needs a public constructor without arguments";
        }
        if (console.wasReadPastEnd() && fitsEndOfInput(cause, frames)) {
            return "; the program had read past the end of its input";
        }
        return "";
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
