package org.tilejudge.judge.internal.program;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.judge.internal.bytecode.GuardedLibrary;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;

/** The files that a worker gets beside the classes. */
final class WorkerResources {

    private WorkerResources() {}

    static Map<String, ByteBuffer> resourcesOf(Submission submission) {
        Map<String, ByteBuffer> resources = new TreeMap<>(submission.files());
        resources.keySet().removeIf(path -> path.endsWith(".class"));
        return resources;
    }

    /**
     * Returns what a worker gets: the library's resources, and those of the submission's that its own classes may read.
     */
    static Map<String, ByteBuffer> readable(
            Job.Tables tables, CompiledClasses own, Submission submission, GuardedLibrary library)
            throws CompileError, UnusableClassException {
        Map<String, ByteBuffer> readable = new TreeMap<>(
                tables == Job.Tables.ALLOWED
                        ? resourcesOf(submission)
                        : TableBan.resourcesLeft(own, resourcesOf(submission)));
        readable.putAll(library.resources());
        // The project's directories, each with its last slash, tell the worker where the project's root is.
        Stream.concat(submission.sources().keySet().stream(), submission.files().keySet().stream())
                .forEach(path -> readable.put(path.substring(0, path.lastIndexOf('/') + 1), ByteBuffer.allocate(0)));
        return readable;
    }
}
