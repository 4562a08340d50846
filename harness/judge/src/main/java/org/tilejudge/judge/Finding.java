package org.tilejudge.judge;

/**
 * A place where one of the template's rules is broken.
 *
 * @param message what is wrong, and the fix
 * @param file the path in the submission
 * @param line counted from 1, or 0 if unknown
 */
public record Finding(String rule, String message, String file, int line) {
    /** Writes the place and the message. */
    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + message;
    }
}
