package org.tilejudge.judge;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.support.Digests;
import org.tilejudge.worker.wire.WireWriter;

/**
 * What was handed in, wholly in memory.
 *
 * @param name what to call it in a report
 * @param sources the text of its Java files, by path
 * @param files its other files, by path: resources, and class files where it has no sources
 * @param entry the class to run, where the way it was named settles that
 */
public record Submission(
        String name,
        Origin origin,
        Map<String, String> sources,
        Map<String, ByteBuffer> files,
        @Nullable String entry) {

    /** Where a submission comes from, which says what structure to expect of it. */
    public enum Origin {
        /** A project that {@code init} wrote. */
        TEMPLATE,
        /** One of our own solvers. */
        REFERENCE,
        /** Anything else. */
        LOOSE
    }

    /** Copies what it is given, in the order of the paths. */
    public Submission {
        sources = Collections.unmodifiableMap(new TreeMap<>(sources));
        files = new TreeMap<>(files);
        files.replaceAll((path, content) -> ByteBuffer.allocate(content.remaining())
                .put(content.duplicate())
                .flip());
    }

    /** Returns a submission of one source file. */
    public static Submission ofSource(String fileName, String text) {
        return new Submission(fileName, Origin.LOOSE, Map.of(fileName, text), Map.of(), null);
    }

    /** Returns a SHA-256, in hexadecimal, of its sources and files with their paths. */
    public String digest() {
        WireWriter out = new WireWriter();
        out.list(sources.entrySet(), (file, to) -> to.text(file.getKey()).text(file.getValue()));
        return Digests.of(out.files(files).toByteArray());
    }

    /** Returns read-only views, each with a position of its own. */
    @Override
    public Map<String, ByteBuffer> files() {
        Map<String, ByteBuffer> views = new TreeMap<>(files);
        views.replaceAll((path, content) -> content.asReadOnlyBuffer());
        return Collections.unmodifiableMap(views);
    }
}
