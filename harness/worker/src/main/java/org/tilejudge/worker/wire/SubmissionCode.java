package org.tilejudge.worker.wire;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;

/**
 * The code of the runs that follow.
 *
 * @param entry the binary name of the class to run
 * @param classes guarded class files, by binary name
 * @param resources other files, by their path in the submission; a path that ends with a slash, or is empty, is a
 *     directory
 */
public record SubmissionCode(
        String entry,
        Map<String, ByteBuffer> classes,
        Map<String, ByteBuffer> resources,
        TestCode tests,
        Initialisers initialisers)
        implements WorkerRequest {

    static final int TAG = 1;
    /** Whether the classes report their static fields. Only then can they serve more than one test. */
    public enum Initialisers {
        AS_WRITTEN,
        HOOKED
    }

    /** Takes classes as they were written. */
    public SubmissionCode(
            String entry, Map<String, ByteBuffer> classes, Map<String, ByteBuffer> resources, TestCode tests) {
        this(entry, classes, resources, tests, Initialisers.AS_WRITTEN);
    }

    /** Takes no unit tests. */
    public SubmissionCode(String entry, Map<String, ByteBuffer> classes, Map<String, ByteBuffer> resources) {
        this(entry, classes, resources, TestCode.NONE);
    }

    static SubmissionCode read(WireReader in) throws IOException {
        return new SubmissionCode(
                in.text(),
                in.files(WireReader::offHeap),
                in.files(WireReader::offHeap),
                TestCode.read(in),
                in.constant(Initialisers.values()));
    }

    @Override
    public void write(WireWriter out) {
        tests.write(out.integer(TAG).text(entry).files(classes).files(resources));
        out.constant(initialisers);
    }
}
