package org.tilejudge.judge;

import org.tilejudge.message.Message;

/**
 * A place where one of the template's rules is broken.
 *
 * @param message what is wrong, and the fix
 * @param file the path in the submission
 * @param line counted from 1, or 0 if unknown
 * @param explanation the message, for a reader of either language
 */
public record Finding(String rule, String message, String file, int line, Message explanation) {

    /** Takes a message that is the same in every language. */
    public Finding(String rule, String message, String file, int line) {
        this(rule, message, file, line, Message.verbatim(message));
    }

    /** Returns the file, and the line if that is known. */
    public String place() {
        return file + (line > 0 ? ":" + line : "");
    }

    /** Returns the explanation behind its place. */
    public Message located() {
        return explanation.at(place());
    }

    /** Writes the place and the message. */
    @Override
    public String toString() {
        return place() + ": " + message;
    }
}
