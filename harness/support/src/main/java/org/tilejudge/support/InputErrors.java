package org.tilejudge.support;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** The refusals that every reader of input has. */
public final class InputErrors {

    private static final int MOST_LISTED = 16;
    private static final int MOST_COMPARED_CHARS = 100;
    private static final int MOST_SHOWN_CHARS = 300;
    private static final Pattern DISK_FULL =
            Pattern.compile("No space left on device|quota exceeded|not enough space on the disk|设备上没有空间|磁盘空间不足");

    private InputErrors() {}

    /** Says that there is no such {@code kind} of thing, and which name was probably meant. */
    public static InputException unknown(Message kind, String typed, Collection<String> known) {
        String word = Texts.clip(typed, MOST_SHOWN_CHARS);
        Optional<String> meant = meant(Texts.clip(typed, MOST_COMPARED_CHARS), known);
        if (meant.isPresent()) {
            return new InputException(Message.of("support.unknown.meant", kind, word, meant.get()));
        }
        return new InputException(
                known.isEmpty()
                        ? Message.of("support.unknown", kind, word)
                        : Message.of("support.unknown.choose", kind, word, String.join(", ", known)));
    }

    /** Returns the name that is nearest to a typed one, if it is near or there are too many to list. */
    public static Optional<String> meant(String typed, Collection<String> known) {
        return known.stream()
                .min(Comparator.comparingInt(name -> edits(typed, name)))
                .filter(name -> edits(typed, name) <= Math.max(2, typed.length() / 3) || known.size() > MOST_LISTED);
    }

    /** Says that a file or folder could not be read or written. */
    public static InputException unusable(Object place, IOException cause) {
        return new InputException(reason(cause).at(place), cause);
    }

    /** Tells whether a failure came of a full disk. Java has no type for that, only the system's words. */
    public static boolean isDiskFull(Throwable failure) {
        return ExceptionUtils.getThrowableList(failure).stream()
                .anyMatch(cause -> cause instanceof IOException
                        && DISK_FULL.matcher(String.valueOf(cause.getMessage())).find());
    }

    private static Message reason(IOException cause) {
        if (isDiskFull(cause)) {
            return Message.of("support.file.disk-full", Message.reasonOf(cause));
        }
        if (cause instanceof NoSuchFileException) {
            return Message.of("support.file.missing");
        }
        if (cause instanceof AccessDeniedException) {
            return Message.of(SystemUtils.IS_OS_WINDOWS ? "support.file.denied-or-open" : "support.file.denied");
        }
        if (cause instanceof NotDirectoryException || cause instanceof FileAlreadyExistsException) {
            return Message.of("support.file.in-the-way");
        }
        return cause instanceof FileSystemException fault
                ? Message.verbatim(requireNonNullElse(fault.getReason(), fault.toString()))
                : Message.reasonOf(cause);
    }

    /** A name that only goes on after what was typed is as near as a slip of one key. */
    private static int edits(String typed, String name) {
        String left = typed.toLowerCase(Locale.ROOT);
        String right = name.toLowerCase(Locale.ROOT);
        int edits = new DamerauLevenshteinDistance().apply(left, right);
        return left.length() > 2 && right.startsWith(left) ? Math.min(edits, 1) : edits;
    }
}
