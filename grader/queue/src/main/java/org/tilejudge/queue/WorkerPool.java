package org.tilejudge.queue;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.tilejudge.judge.codec.JudgeBuild;
import org.tilejudge.message.Message;

/**
 * The workers that would give a job the same result. Each pool has a queue of its own, so no other worker gets its
 * jobs.
 *
 * @param jdk its feature version, such as 17
 */
record WorkerPool(String build, int jdk) {
    static final WorkerPool OURS =
            new WorkerPool(JudgeBuild.id("queue"), Runtime.version().feature());

    /** A queue that nobody has used for this long goes, with what it holds. */
    static final int IDLE_MILLIS = (int) Duration.ofDays(1).toMillis();

    String queue() {
        return "tilejudge.jobs." + QueueCodec.SCHEMA + "." + build + ".jdk" + jdk;
    }

    /** Only a quorum queue counts deliveries. */
    AMQP.Queue.DeclareOk declare(Channel channel) throws IOException {
        return channel.queueDeclare(
                queue(), true, false, false, Map.of("x-queue-type", "quorum", "x-expires", IDLE_MILLIS));
    }

    Message label() {
        return Message.of("queue.pool", build, jdk);
    }
}
