package org.tilejudge.view;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;

/** Writes a JSON document. Jackson's streaming layer is enough, and its data binding would double a cold start. */
public final class Json {

    /** Fields may be added under one schema; none is ever removed, renamed or given another meaning. */
    private static final int SCHEMA = 1;

    private static final JsonFactory FACTORY =
            JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

    private final JsonGenerator out;

    /** Writes an object's fields. */
    public interface Fields<T> {
        /** Writes the fields of this value. */
        void write(T value, Json json) throws IOException;
    }

    private Json(JsonGenerator out) {
        this.out = out;
    }

    /** Writes one object, with its {@code schema}, and a line's end. */
    public static <T> void document(Writer writer, T value, Fields<T> fields) {
        try (JsonGenerator out = FACTORY.createGenerator(writer).useDefaultPrettyPrinter()) {
            out.writeStartObject();
            fields.write(value, new Json(out).put("schema", SCHEMA));
            out.writeEndObject();
            out.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns one object on one line, without our {@code schema}, for a format that is somebody else's. */
    public static <T> String line(T value, Fields<T> fields) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            out.writeStartObject();
            fields.write(value, new Json(out));
            out.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Returns what {@link #document} writes. */
    public static <T> String text(T value, Fields<T> fields) {
        StringWriter text = new StringWriter();
        document(text, value, fields);
        return text.toString();
    }

    /** Writes a string, number, boolean or {@code null}, a message in English, or a list or a map of those. */
    public Json put(String name, @Nullable Object value) throws IOException {
        if (value instanceof Collection<?> values) {
            return values(name, values);
        }
        if (value instanceof Map<?, ?> map) {
            return object(name, map, (same, json) -> {
                for (Map.Entry<?, ?> entry : map.entrySet()) {
                    put(entry.getKey().toString(), entry.getValue());
                }
            });
        }
        out.writeObjectField(name, plain(value));
        return this;
    }

    /** Writes an array of strings or numbers. */
    public Json values(String name, Collection<?> values) throws IOException {
        out.writeArrayFieldStart(name);
        for (Object value : values) {
            out.writeObject(plain(value));
        }
        out.writeEndArray();
        return this;
    }

    /** Writes an object, or {@code null}. */
    public <T> Json object(String name, @Nullable T value, Fields<T> fields) throws IOException {
        if (value == null) {
            return put(name, null);
        }
        out.writeObjectFieldStart(name);
        fields.write(value, this);
        out.writeEndObject();
        return this;
    }

    /** Writes an array of objects. */
    public <T> Json objects(String name, Collection<T> values, Fields<T> fields) throws IOException {
        out.writeArrayFieldStart(name);
        for (T value : values) {
            out.writeStartObject();
            fields.write(value, this);
            out.writeEndObject();
        }
        out.writeEndArray();
        return this;
    }

    private static @Nullable Object plain(@Nullable Object value) {
        return value instanceof Message message ? message.english() : value;
    }
}
