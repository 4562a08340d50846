package org.tilejudge.formats;

import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Explained;
import org.tilejudge.message.Message;

/** Text that doesn't fit a format. It is put into words only on request, since a worker has no resource bundles. */
final class FormatException extends IllegalArgumentException implements Explained {

    private final transient Message reason;

    FormatException(Message reason) {
        this(reason, null);
    }

    FormatException(Message reason, @Nullable Throwable cause) {
        super(null, cause);
        this.reason = reason;
    }

    @Override
    public Message reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return reason.english();
    }
}
