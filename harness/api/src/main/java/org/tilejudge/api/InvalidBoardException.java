package org.tilejudge.api;

import java.util.List;

/**
 * Says why tiles or text make no board, or why a solver can't take a board. The message is plain English; the key and
 * the arguments let the judge say the same in another language.
 */
public final class InvalidBoardException extends IllegalArgumentException {

    private final String key;
    private final Object[] arguments;

    /** Takes the English message, and the key and arguments from which the judge makes the same words. */
    public InvalidBoardException(String message, String key, Object... arguments) {
        super(message);
        this.key = key;
        this.arguments = arguments.clone();
    }

    /** Returns the key of the message. Keys may change in any release. */
    public String key() {
        return key;
    }

    /** Returns the values that the message quotes. */
    public List<Object> arguments() {
        return List.of(arguments);
    }
}
