package org.tilejudge.judge;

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
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** The caller's mistake, never a submission's or the judge's. The message names the cause and what to do. */
public final class BadInputException extends IllegalArgumentException {

    private static final int MOST_LISTED = 16;
    private static final int MOST_COMPARED_CHARS = 100;

    /** Says what is wrong. */
    public BadInputException(String message) {
        super(message);
    }

    /** Says what is wrong, and keeps how it showed. */
    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Says that there is no such {@code kind} of thing, and which name was probably meant. */
    public static BadInputException unknown(String kind, String typed, Collection<String> known) {
        String word = typed.substring(0, Math.min(typed.length(), MOST_COMPARED_CHARS));
        String start = "there is no " + kind + " '" + word + "'";
        Optional<String> nearest = known.stream().min(Comparator.comparingInt(name -> edits(word, name)));
        if (nearest.isEmpty()) {
            return new BadInputException(start);
        }
        if (edits(word, nearest.get()) <= Math.max(2, word.length() / 3) || known.size() > MOST_LISTED) {
            return new BadInputException(start + "; did you mean '" + nearest.get() + "'?");
        }
        return new BadInputException(start + "; choose from " + String.join(", ", known));
    }

    /** Says that a file or folder could not be read or written. */
    public static BadInputException unusable(Object place, IOException cause) {
        String reason = String.valueOf(cause.getMessage());
        if (cause instanceof NoSuchFileException) {
            reason = "there is no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission is denied";
        } else if (cause instanceof NotDirectoryException || cause instanceof FileAlreadyExistsException) {
            reason = "a file stands where a folder belongs";
        } else if (cause instanceof FileSystemException fault) {
            reason = String.valueOf(fault.getReason());
        }
        return new BadInputException(place + ": " + reason, cause);
    }

    /** A name that only goes on after what was typed is as near as a slip of one key. */
    private static int edits(String typed, String name) {
        String left = typed.toLowerCase(Locale.ROOT);
        String right = name.toLowerCase(Locale.ROOT);
        int edits = new DamerauLevenshteinDistance().apply(left, right);
        return left.length() > 2 && right.startsWith(left) ? Math.min(edits, 1) : edits;
    }
}
