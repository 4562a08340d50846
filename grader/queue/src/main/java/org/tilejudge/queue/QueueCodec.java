package org.tilejudge.queue;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.codec.JudgeJson;

/** Jobs and replies as gzipped JSON. Both ends are one build, so the records' own fields will do. */
final class QueueCodec {
    static final int SCHEMA = 1;

    /** RabbitMQ's usual {@code max_message_size} since 4.0. Over it, a broker closes the channel. */
    static final Size MOST = Size.mib(16);

    private static final Size MOST_UNPACKED = Size.mib(512);
    private static final JsonMapper MAPPER = JudgeJson.MAPPER
            .rebuild()
            .addMixIn(QueueReply.class, JudgeJson.Tagged.class)
            .registerSubtypes(QueueReply.class.getPermittedSubclasses())
            .build();

    private QueueCodec() {}

    static byte[] write(Object message) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            MAPPER.writeValue(out, message);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static <T> T read(byte[] body, Class<T> type) throws IOException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(body))) {
            return MAPPER.readValue(in.readNBytes((int) MOST_UNPACKED.bytes()), type);
        }
    }
}
