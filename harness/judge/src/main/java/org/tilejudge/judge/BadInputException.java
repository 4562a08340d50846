package org.tilejudge.judge;

import java.io.IOException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;

/** The caller's mistake, never a submission's or the judge's. The message names the cause and what to do. */
public final class BadInputException extends InputException {

    /** Says what is wrong, in the same words in every language. */
    public BadInputException(String message) {
        super(Message.verbatim(message));
    }

    /** Says what is wrong, and keeps how it showed. */
    public BadInputException(String message, Throwable cause) {
        super(Message.verbatim(message), cause);
    }

    private BadInputException(Message reason, @Nullable Throwable cause) {
        super(reason, cause);
    }

    /** Says what is wrong, in either language. */
    public static BadInputException of(Message reason) {
        return new BadInputException(reason, null);
    }

    /** Returns a refusal as the kind that the judge's callers catch. */
    public static BadInputException of(InputException refused) {
        return refused instanceof BadInputException already
                ? already
                : new BadInputException(refused.reason(), refused.getCause());
    }

    /** Says that there is no such {@code kind} of thing, and which name was probably meant. */
    public static BadInputException unknown(String kind, String typed, Collection<String> known) {
        return of(InputErrors.unknown(Message.verbatim(kind), typed, known));
    }

    /** Says that a file or folder could not be read or written. */
    public static BadInputException unusable(Object place, IOException cause) {
        return of(InputErrors.unusable(place, cause));
    }
}
