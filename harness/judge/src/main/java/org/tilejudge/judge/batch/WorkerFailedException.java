package org.tilejudge.judge.batch;

import org.tilejudge.message.Explained;
import org.tilejudge.message.Message;

/** The worker failed during a batch, through no fault of the submission. */
final class WorkerFailedException extends IllegalStateException implements Explained {

    private final transient Message reason;

    WorkerFailedException(Message reason) {
        super(reason.english());
        this.reason = reason;
    }

    @Override
    public Message reason() {
        return reason;
    }
}
