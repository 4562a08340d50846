package org.tilejudge.worker.wire;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.tilejudge.message.Message;

/**
 * What the compiler made of some sources.
 *
 * @param classes class files by binary name; none if there are errors
 * @param tests the sources that were left out as unit tests
 */
public record Compilation(Map<String, ByteBuffer> classes, List<JavacError> errors, List<String> tests)
        implements WireMessage {

    /**
     * One of javac's errors.
     *
     * @param file empty, with line 0, where javac names no place
     * @param offset its place in the file's text
     * @param code javac's own key, such as {@code compiler.err.doesnt.exist}; empty if the message is ours
     */
    public record JavacError(String file, int line, int offset, String code, Message message) {}

    /** Returns a failure that has no place in the sources. */
    public static Compilation failure(Message message) {
        return new Compilation(Map.of(), List.of(new JavacError("", 0, 0, "", message)), List.of());
    }

    static Compilation read(WireReader in) throws IOException {
        return new Compilation(
                in.files(content -> ByteBuffer.wrap(content.bytes())),
                in.list(error ->
                        new JavacError(error.text(), error.integer(), error.integer(), error.text(), error.message())),
                in.list(WireReader::text));
    }

    @Override
    public void write(WireWriter out) {
        out.files(classes);
        out.list(
                errors,
                (error, to) -> to.text(error.file())
                        .integer(error.line())
                        .integer(error.offset())
                        .text(error.code())
                        .message(error.message()));
        out.list(tests, (test, to) -> to.text(test));
    }
}
