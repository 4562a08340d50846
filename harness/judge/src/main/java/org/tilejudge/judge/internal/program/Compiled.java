package org.tilejudge.judge.internal.program;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilejudge.judge.internal.bytecode.ClassFiles;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.Compilation;

/**
 * What came of compiling a submission, or a part of it.
 *
 * @param sources those that were compiled
 * @param classPath what they were compiled against
 * @param fromJars the classes of the submission's own jars, if it needs them
 * @param isPartial whether some of its sources were left out
 * @param errors the compiler's errors, as their author should read them
 */
record Compiled(
        Compilation compilation,
        Map<String, String> sources,
        Map<String, ByteBuffer> classPath,
        Map<String, ByteBuffer> fromJars,
        boolean isPartial,
        Message errors,
        List<Message> remarks) {
    /** The key of the one remark that may explain an error. */
    static final String EDITED = "program.provided.edited";

    boolean hasErrors() {
        return !compilation.errors().isEmpty();
    }

    /** Returns the files that have errors. There are none where the compiler itself gave up. */
    SortedSet<String> failing() {
        return compilation.errors().stream()
                .map(Compilation.JavacError::file)
                .filter(sources::containsKey)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    Message failure() {
        return Message.join(
                Message.Separator.LINES,
                Stream.concat(
                                Stream.of(errors),
                                remarks.stream().filter(remark -> remark.key().equals(EDITED)))
                        .toList());
    }

    Compiled whole() throws CompileError {
        if (hasErrors()) {
            throw new CompileError(failure());
        }
        return this;
    }

    /** Returns these classes, and those that they need from the submission's jars. */
    Map<String, ByteBuffer> withJarsOf(Map<String, ByteBuffer> classes) {
        Map<String, ByteBuffer> all = new TreeMap<>(
                fromJars.isEmpty() ? Map.of() : ClassFiles.reachable(ClassFiles.namesIn(classes), fromJars));
        all.putAll(classes);
        return all;
    }

    Compiled partial() {
        return new Compiled(compilation, sources, classPath, fromJars, true, errors, remarks);
    }

    Compiled failingWith(Message described) {
        return new Compiled(compilation, sources, classPath, fromJars, isPartial, described, remarks);
    }

    Compiled remarking(List<Message> more) {
        List<Message> all = Stream.concat(remarks.stream(), more.stream()).toList();
        return new Compiled(compilation, sources, classPath, fromJars, isPartial, errors, all);
    }
}
