package org.tilejudge.worker.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.Console;
import java.io.IOError;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.lang.reflect.Field;
import java.nio.charset.Charset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.context.TypedConsole;
import org.tilejudge.worker.steps.StepCounter;

/** Replaces {@code System.console} and all methods of what it returns. */
public final class Consoles {

    private Consoles() {}

    /** The JDK makes a {@code Console} only for a real terminal. This one is never constructed, and never called. */
    private static final class Blank {
        static final Console CONSOLE = allocate();

        private static Console allocate() {
            try {
                Class<?> unsafe = Class.forName("sun.misc.Unsafe");
                Field instance = unsafe.getDeclaredField("theUnsafe");
                instance.setAccessible(true);
                return (Console)
                        unsafe.getMethod("allocateInstance", Class.class).invoke(instance.get(null), Console.class);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** For {@code System.console}. Piped input comes from no terminal. */
    public static @Nullable Console console() {
        StepCounter.pause();
        Console console = RunContext.current().terminal() == null ? null : Blank.CONSOLE;
        StepCounter.resume();
        return console;
    }

    /** For {@code Console.reader}. */
    public static Reader reader(Console console) {
        return terminal(console).reader();
    }

    /** For {@code Console.writer}. */
    public static PrintWriter writer(Console console) {
        return terminal(console).writer();
    }

    /** For {@code Console.flush}. */
    public static void flush(Console console) {
        writer(console).flush();
    }

    /** For {@code Console.charset}. */
    public static Charset charset(Console console) {
        return UTF_8;
    }

    /** For {@code Console.isTerminal}. */
    public static boolean isTerminal(Console console) {
        return true;
    }

    /** For {@code Console.format}. */
    public static Console format(Console console, String format, Object[] arguments) {
        return format(console, Locale.getDefault(Locale.Category.FORMAT), format, arguments);
    }

    /** For {@code Console.format}. */
    public static Console format(Console console, Locale locale, String format, Object[] arguments) {
        writer(console).format(locale, format, arguments);
        return console;
    }

    /** For {@code Console.printf}. */
    public static Console printf(Console console, String format, Object[] arguments) {
        return printf(console, Locale.getDefault(Locale.Category.FORMAT), format, arguments);
    }

    /** For {@code Console.printf}. */
    public static Console printf(Console console, Locale locale, String format, Object[] arguments) {
        return format(console, locale, format, arguments);
    }

    /** For {@code Console.readLine}. */
    public static @Nullable String readLine(Console console) {
        flush(console);
        try {
            return terminal(console).reader().readLine();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }

    /** For {@code Console.readLine}. */
    public static @Nullable String readLine(Console console, String format, Object[] arguments) {
        return readLine(console, Locale.getDefault(Locale.Category.FORMAT), format, arguments);
    }

    /** For {@code Console.readLine}. */
    public static @Nullable String readLine(Console console, Locale locale, String format, Object[] arguments) {
        return readLine(format(console, locale, format, arguments));
    }

    /** For {@code Console.readPassword}. */
    public static char @Nullable [] readPassword(Console console) {
        String line = readLine(console);
        writer(console).println();
        return line == null ? null : line.toCharArray();
    }

    /** For {@code Console.readPassword}. */
    public static char @Nullable [] readPassword(Console console, String format, Object[] arguments) {
        return readPassword(console, Locale.getDefault(Locale.Category.FORMAT), format, arguments);
    }

    /** For {@code Console.readPassword}. */
    public static char @Nullable [] readPassword(Console console, Locale locale, String format, Object[] arguments) {
        return readPassword(format(console, locale, format, arguments));
    }

    private static TypedConsole terminal(Console console) {
        requireNonNull(console, "System.console()");
        return requireNonNull(RunContext.current().terminal());
    }
}
