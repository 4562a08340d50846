package org.tilejudge.worker.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;

/**
 * The compiler's request.
 *
 * @param files sources in UTF-8, by their path in the submission
 * @param classPath class files that they may use, by binary name
 */
public record Sources(Map<String, ByteBuffer> files, Imports imports, Map<String, ByteBuffer> classPath)
        implements WireMessage {

    /** What each source imports. */
    public enum Imports {
        AS_WRITTEN,
        /** Also {@code java.util} with its functions and streams, as on interview sites. */
        JAVA_UTIL
    }

    /** Takes the sources as text. */
    public static Sources of(Map<String, String> texts, Imports imports, Map<String, ByteBuffer> classPath) {
        Map<String, ByteBuffer> files = new TreeMap<>();
        texts.forEach((path, text) -> files.put(path, ByteBuffer.wrap(text.getBytes(UTF_8))));
        return new Sources(files, imports, classPath);
    }

    /** Reads the request. */
    public static Sources read(WireReader in) throws IOException {
        return new Sources(
                in.files(content -> ByteBuffer.wrap(content.bytes())),
                in.constant(Imports.values()),
                in.files(content -> ByteBuffer.wrap(content.bytes())));
    }

    @Override
    public void write(WireWriter out) {
        out.files(files).constant(imports).files(classPath);
    }
}
