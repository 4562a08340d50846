package org.tilejudge.web;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.UUID;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Size;
import org.tilejudge.support.Bytes;
import org.tilejudge.support.UserFiles;

/**
 * Lets no thread wait for a client. A request reaches the routes only when its last byte has come, and their answer is
 * sent on without them.
 */
final class SlowClientHandler extends Handler.Wrapper {

    /** The attribute that holds when a request's last byte came. */
    static final String ARRIVED = SlowClientHandler.class.getName();

    /** A browser that is cut off while it sends shows no answer, so this much of a refused body is still read. */
    private static final long MOST_READ = Size.mib(80).bytes();

    private static final int MOST_IN_MEMORY = 64 << 10;

    private final long mostKept;
    private final Path scratch;
    private final InstantSource clock;

    SlowClientHandler(Size mostBody, Path scratch, InstantSource clock) {
        this.mostKept = mostBody.bytes();
        this.scratch = scratch;
        this.clock = clock;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        new Reception(request, response, callback).run();
        return true;
    }

    /** A body that stalls, breaks off or is malformed is no fault of the server's. */
    private static int statusAfter(@Nullable Throwable failure) {
        if (failure instanceof HttpException refused) {
            return refused.getCode();
        }
        return failure instanceof TimeoutException
                ? HttpStatus.REQUEST_TIMEOUT_408
                : HttpStatus.INTERNAL_SERVER_ERROR_500;
    }

    /** One request while it arrives. It runs whenever there is more to read. */
    private final class Reception implements Runnable {

        private final Request request;
        private final Response response;
        private final Callback callback;
        private final DeferredFileOutputStream body = DeferredFileOutputStream.builder()
                .setThreshold(MOST_IN_MEMORY)
                .setOutputFile(scratch.resolve(UUID.randomUUID().toString()))
                .get();
        private long length;

        Reception(Request request, Response response, Callback callback) {
            this.request = request;
            this.response = response;
            this.callback = callback;
            Request.addCompletionListener(request, failure -> discard());
        }

        @Override
        public void run() {
            try {
                if (isRefusedUnread() || readAll()) {
                    dispatch();
                } else {
                    request.demand(this);
                }
            } catch (Exception e) {
                Response.writeError(request, response, callback, statusAfter(e.getCause()));
            }
        }

        private boolean isRefusedUnread() {
            boolean waitsForLeave = request.getHeaders().contains(HttpHeader.EXPECT);
            return request.getLength() > (waitsForLeave ? mostKept : MOST_READ);
        }

        /** Reads what has come, and tells whether that is all that will be read. */
        private boolean readAll() throws IOException {
            for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
                if (Content.Chunk.isFailure(chunk)) {
                    throw new IOException(chunk.getFailure());
                }
                try {
                    length += chunk.remaining();
                    if (length <= mostKept) {
                        body.write(Bytes.of(chunk.getByteBuffer()));
                    }
                } finally {
                    chunk.release();
                }
                if (chunk.isLast() || length > MOST_READ) {
                    return true;
                }
            }
            return false;
        }

        private void dispatch() throws Exception {
            request.setAttribute(ARRIVED, clock.instant());
            body.close();
            Content.Source kept = body.isInMemory()
                    ? Content.Source.from(ByteBuffer.wrap(body.getData()))
                    : Content.Source.from(body.getPath());
            if (Math.max(length, request.getLength()) > mostKept) {
                kept.fail(new IOException("only the start of this body was kept"));
            }
            Request.addCompletionListener(request, failure -> kept.fail(new ClosedChannelException()));
            QueuedResponse queued = new QueuedResponse(request, response);
            Callback sent = queued.whenSent(callback);
            if (!getHandler().handle(new ReceivedRequest(request, kept), queued, sent)) {
                Response.writeError(request, response, callback, HttpStatus.NOT_FOUND_404);
            }
        }

        private void discard() {
            IOUtils.closeQuietly(body);
            if (!body.isInMemory()) {
                UserFiles.discard(body.getPath());
            }
        }
    }

    /** A request whose body is read from where it was kept. */
    private static final class ReceivedRequest extends Request.Wrapper {

        private final Content.Source body;

        ReceivedRequest(Request request, Content.Source body) {
            super(request);
            this.body = body;
        }

        @Override
        public Content.@Nullable Chunk read() {
            return body.read();
        }

        @Override
        public void demand(Runnable whenReady) {
            body.demand(whenReady);
        }
    }
}
