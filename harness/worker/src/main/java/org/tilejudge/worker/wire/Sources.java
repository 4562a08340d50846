package org.tilejudge.worker.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The compiler's request.
 *
 * @param files sources in UTF-8, by their path in the submission
 * @param withJavaUtil the paths of those that also get {@code java.util} imported, with its functions and streams
 * @param classPath class files that they may use, by binary name
 */
public record Sources(
        Map<String, ByteBuffer> files, Set<String> withJavaUtil, Map<String, ByteBuffer> classPath, Kind kind)
        implements WireMessage {
    /** The template carries copies of the API and the rules, which are left out. Only the originals count. */
    public static final Set<String> COPIED_PACKAGES = Set.of("org.tilejudge.api", "org.tilejudge.rules");

    /** Whose sources they are. */
    public enum Kind {
        /** Any unit tests among them are left out. */
        SUBMISSION,
        /** They may use JUnit and the kit. */
        TESTS
    }

    /** Takes the sources as text. */
    public static Sources of(
            Map<String, String> texts, Set<String> withJavaUtil, Map<String, ByteBuffer> classPath, Kind kind) {
        Map<String, ByteBuffer> files = new TreeMap<>();
        texts.forEach((path, text) -> files.put(path, ByteBuffer.wrap(text.getBytes(UTF_8))));
        return new Sources(files, withJavaUtil, classPath, kind);
    }

    /** Reads the request. */
    public static Sources read(WireReader in) throws IOException {
        return new Sources(
                in.files(content -> ByteBuffer.wrap(content.bytes())),
                Set.copyOf(in.list(WireReader::text)),
                in.files(content -> ByteBuffer.wrap(content.bytes())),
                in.constant(Kind.values()));
    }

    @Override
    public void write(WireWriter out) {
        out.files(files)
                .list(withJavaUtil, (path, to) -> to.text(path))
                .files(classPath)
                .constant(kind);
    }

    /** Tells whether a package, whose name may end in a dot, is one of the {@link #COPIED_PACKAGES}. */
    public static boolean isCopiedPackage(String name) {
        return COPIED_PACKAGES.contains(name.replaceFirst("\\.$", ""));
    }
}
