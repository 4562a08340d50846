package org.tilejudge.worker.wire;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;

/**
 * A worker's first request: the submission that it serves.
 *
 * @param entry the binary name of the class to run
 * @param classes guarded class files, by binary name
 * @param resources other files, by their path in the submission; a path that ends with a slash, or is empty, is a
 *     directory
 */
public record SubmissionCode(
        String entry, Map<String, ByteBuffer> classes, Map<String, ByteBuffer> resources, TestCode tests)
        implements WireMessage {
    /** Takes no unit tests. */
    public SubmissionCode(String entry, Map<String, ByteBuffer> classes, Map<String, ByteBuffer> resources) {
        this(entry, classes, resources, TestCode.NONE);
    }

    /** Reads the request. */
    public static SubmissionCode read(WireReader in) throws IOException {
        return new SubmissionCode(
                in.text(), in.files(WireReader::offHeap), in.files(WireReader::offHeap), TestCode.read(in));
    }

    @Override
    public void write(WireWriter out) {
        tests.write(out.text(entry).files(classes).files(resources));
    }
}
