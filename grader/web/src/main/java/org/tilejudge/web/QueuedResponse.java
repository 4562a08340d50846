package org.tilejudge.web;

import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Size;
import org.tilejudge.support.Bytes;

/** A response whose writer needn't wait until the client has read it, unless it is as long as only a download is. */
final class QueuedResponse extends Response.Wrapper {

    private static final long MOST_QUEUED = Size.mib(2).bytes();

    /** Completes when all that was written so far has gone out. */
    private volatile CompletableFuture<Void> sent = CompletableFuture.completedFuture(null);

    private long written;

    QueuedResponse(Request request, Response response) {
        super(request, response);
    }

    @Override
    public void write(boolean last, @Nullable ByteBuffer content, Callback callback) {
        ByteBuffer copy = ByteBuffer.wrap(content == null ? new byte[0] : Bytes.of(content));
        if (content != null) {
            content.position(content.limit());
        }
        written += copy.remaining();
        sent = sent.thenCompose(done -> Callback.Completable.with(next -> super.write(last, copy, next)));
        if (written > MOST_QUEUED || sent.isDone()) {
            callback.completeWith(sent);
        } else {
            callback.succeeded();
        }
    }

    /** Returns a callback that passes its success on only when the response has gone out. */
    Callback whenSent(Callback callback) {
        return Callback.from(() -> callback.completeWith(sent), callback::failed);
    }
}
