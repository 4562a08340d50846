package org.tilejudge.judge.internal.program;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.bytecode.Classes;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.worker.wire.Code;
import org.tilejudge.worker.wire.Compilation;

/**
 * A submission that is ready to run.
 *
 * @param needsOwnJvm whether each test must have a new worker
 * @param unitTests the sources that were left out as such
 */
public record Program(EntryPoint entry, Classes classes, Code code, boolean needsOwnJvm, List<String> unitTests) {

    static Program build(Submission submission, EntryPoint.Wish wish, Job.Tables tables, Javac javac)
            throws CompileError, IOException {
        Map<String, ByteBuffer> classFiles = new TreeMap<>();
        Map<String, ByteBuffer> resources = new TreeMap<>();
        submission
                .files()
                .forEach((path, content) -> (path.endsWith(".class") ? classFiles : resources).put(path, content));
        Compilation compilation = submission.sources().isEmpty()
                ? new Compilation(classFiles, List.of(), List.of())
                : javac.compile(submission.sources());
        if (!compilation.errors().isEmpty()) {
            throw new CompileError(Complaints.describe(compilation.errors(), submission.sources()));
        }
        try {
            Classes classes = new Classes(compilation.classes());
            EntryPoint entry = EntryPoint.find(classes, new Metadata(resources), wish);
            Map<String, ByteBuffer> readable =
                    tables == Job.Tables.ALLOWED ? resources : TableBan.resourcesLeft(classes, resources);
            Classes.Guarded guarded = classes.guard(entry.name());
            return new Program(
                    entry,
                    classes,
                    new Code(entry.name(), guarded.classes(), readable),
                    guarded.needsOwnJvm(),
                    compilation.tests());
        } catch (UnusableClassException e) {
            throw new CompileError(String.valueOf(e.getMessage()));
        }
    }
}
