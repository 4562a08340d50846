package org.tilejudge.queue;

import org.tilejudge.judge.Result;
import org.tilejudge.message.Message;

/** What became of a job. */
sealed interface QueueReply {
    record Judged(Result result) implements QueueReply {}

    /** The job can't be judged as it stands, as when its class is missing. */
    record Refused(Message reason) implements QueueReply {}

    /** The queue or a worker failed, through no fault of the job. */
    record Failed(Message reason) implements QueueReply {}
}
