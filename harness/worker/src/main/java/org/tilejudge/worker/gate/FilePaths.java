package org.tilejudge.worker.gate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.ProviderMismatchException;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tilejudge.message.Message;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.folder.Access;
import org.tilejudge.worker.steps.StepCounter;

/**
 * Filters the arguments of the JDK's file methods. What comes back is a new value that leads into the test's folder, so
 * neither a subclass nor another thread can change it after the check.
 */
public final class FilePaths {

    static final String STDIN = "/dev/stdin";

    /** {@code java.io} takes a name with this in it for a file that neither exists nor can be made. */
    private static final String INVALID = "\0";

    private static final Path NOWHERE = Path.of(System.getProperty("java.home"), "no-such-file");

    private FilePaths() {}

    /** For a question. Outside the folder there is nothing. */
    public static File ask(File file) {
        return locate(file, Access.ASK);
    }

    /** For a question. Outside the folder there is nothing. */
    public static Path ask(Path path) {
        return locate(path, Access.ASK);
    }

    /** For reading or listing. */
    public static String read(String name) {
        return locate(name, Access.READ);
    }

    /** For reading or listing. */
    public static File read(File file) {
        return locate(file, Access.READ);
    }

    /** For reading or listing. */
    public static Path read(Path path) {
        return locate(path, Access.READ);
    }

    /** For {@code new ZipFile}, whose mode may delete the file. */
    public static File read(File file, int mode) {
        return mode == java.util.zip.ZipFile.OPEN_READ ? read(file) : change(file);
    }

    /** For reading. */
    public static OpenOption[] read(OpenOption[] options) {
        return write(options);
    }

    /** For writing. */
    public static String write(String name) {
        return locate(name, Access.WRITE);
    }

    /** For writing. */
    public static File write(File file) {
        return locate(file, Access.WRITE);
    }

    /** For writing. */
    public static Path write(Path path) {
        return locate(path, Access.WRITE);
    }

    /** For {@code new RandomAccessFile}. */
    public static String open(String name, String mode) {
        return "r".equals(mode) ? read(name) : write(name);
    }

    /** For {@code new RandomAccessFile}. */
    public static File open(File file, String mode) {
        return new File(open(file.getPath(), mode));
    }

    /** A file that is deleted on closing loses its name at once, and couldn't be measured. So it stays. */
    public static OpenOption[] write(OpenOption[] options) {
        List<OpenOption> kept = new ArrayList<>(Arrays.asList(options));
        kept.removeIf(option -> option == StandardOpenOption.DELETE_ON_CLOSE);
        return kept.toArray(new OpenOption[0]);
    }

    /** Permissions could hide a file from the worker, so none are set. */
    public static FileAttribute<?>[] write(FileAttribute<?>[] attributes) {
        return new FileAttribute<?>[0];
    }

    /** For making a directory. */
    public static FileAttribute<?>[] make(FileAttribute<?>[] attributes) {
        return write(attributes);
    }

    /** For making a directory. */
    public static File make(File file) {
        return locate(file, Access.MAKE);
    }

    /** For making a directory. */
    public static Path make(Path path) {
        return locate(path, Access.MAKE);
    }

    /** For deleting, moving or replacing. */
    public static File change(File file) {
        return locate(file, Access.CHANGE);
    }

    /** For deleting, moving or replacing. */
    public static Path change(Path path) {
        return locate(path, Access.CHANGE);
    }

    private static File locate(File file, Access access) {
        return new File(locate(file.getPath(), access));
    }

    private static Path locate(Path path, Access access) {
        if (path.getClass() != NOWHERE.getClass()) {
            throw new ProviderMismatchException();
        }
        StepCounter.pause();
        String located = locate(path.toString(), access);
        Path inside = located.endsWith(INVALID) ? null : Path.of(located);
        StepCounter.resume();
        if (inside == null && access != Access.ASK) {
            throw new InvalidPathException(path.toString(), "the test's folder can't hold it");
        }
        return requireNonNullElse(inside, NOWHERE);
    }

    private static String locate(String name, Access access) {
        requireNonNull(name);
        StepCounter.pause();
        try {
            String located = access == Access.READ && name.equals(STDIN)
                    ? copyOfStdin()
                    : RunContext.current().folder().locate(name, access);
            if (located == null && access != Access.ASK) {
                Trap.abort(Message.of("worker.forbidden.path", name), Message.of("worker.advice.files"));
            }
            return requireNonNullElse(located, INVALID);
        } catch (InvalidPathException | IOException e) {
            return INVALID;
        } finally {
            StepCounter.resume();
        }
    }

    private static String copyOfStdin() throws IOException {
        RunContext context = RunContext.current();
        String copy = requireNonNull(context.folder().locate(".stdin", Access.MAKE));
        try (OutputStream out = new FileOutputStream(copy, true)) {
            context.console().stdin().transferTo(out);
        }
        return copy;
    }
}
