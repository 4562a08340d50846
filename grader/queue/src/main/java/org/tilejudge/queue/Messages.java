package org.tilejudge.queue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.io.IOException;
import java.io.InputStream;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.OutputStream;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Size;
import org.tilejudge.course.store.Stored;
import java.util.stream.Stream;
import java.io.UncheckedIOException;
/** Requests and replies as gzipped JSON. Both ends are one build, so the records' own fields will do. */
final class Messages {
    static final int SCHEMA = 1;

    /** RabbitMQ's usual {@code max_message_size} since 4.0. Over it, a broker closes the channel. */
    static final Size MOST = Size.mib(16);

    private static final Size MOST_UNPACKED = Size.mib(512);
    private static final ObjectMapper MAPPER = Stored.MAPPER.copy().addMixIn(Request.class, Tagged.class).addMixIn(Reply.class, Tagged.class).addMixIn(Question.class, Tagged.class);

    static {
        Stream.of(Request.class, Reply.class, Question.class).forEach(sealed -> MAPPER.registerSubtypes(sealed.getPermittedSubclasses()));
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
    private interface Tagged {}

    private Messages() {}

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
