package org.tilejudge.judge.internal;

import java.util.function.Supplier;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.message.Explained;
import org.tilejudge.message.InputException;

/** The stable packages promise a {@link BadInputException}, and the modules below them know only its superclasses. */
public final class StableCalls {

    private StableCalls() {}

    /** Does the work of a stable method, and throws its refusal as promised. */
    public static <T> T asPromised(Supplier<T> work) {
        try {
            return work.get();
        } catch (InputException refused) {
            throw BadInputException.of(refused);
        } catch (IllegalArgumentException e) {
            // A format refuses text with an exception of its own.
            throw e instanceof Explained refused ? BadInputException.of(new InputException(refused.reason(), e)) : e;
        }
    }
}
