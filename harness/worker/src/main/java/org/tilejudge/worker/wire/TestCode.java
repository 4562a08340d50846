package org.tilejudge.worker.wire;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

/**
 * An instructor's unit tests. They share the submission's class loader, so that they can call what isn't public.
 *
 * @param classes class files by binary name, which are not guarded
 * @param resources the tests' other files, which the submission can't open
 * @param countedMethods the methods whose calls are counted, by their numbers
 */
public record TestCode(
        Map<String, ByteBuffer> classes, Map<String, ByteBuffer> resources, List<String> countedMethods) {
    /** For a run without unit tests. */
    public static final TestCode NONE = new TestCode(Map.of(), Map.of(), List.of());

    private static final List<String> FRAMEWORK = List.of(
            "org.junit.", "org.opentest4j.", "org.apiguardian.", "org.tilejudge.kit.", "org.tilejudge.worker.junit.");

    /** Tells whether a class is of JUnit or the kit, which tests may use and a submission may not. */
    public static boolean isFramework(String binaryName) {
        return FRAMEWORK.stream().anyMatch(binaryName::startsWith);
    }

    static TestCode read(WireReader in) throws IOException {
        return new TestCode(in.files(WireReader::offHeap), in.files(WireReader::offHeap), in.list(WireReader::text));
    }

    void write(WireWriter out) {
        out.files(classes).files(resources).list(countedMethods, (method, to) -> to.text(method));
    }
}
