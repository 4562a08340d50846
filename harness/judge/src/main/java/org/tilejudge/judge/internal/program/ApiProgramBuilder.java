package org.tilejudge.judge.internal.program;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.bytecode.ClassFiles;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.judge.internal.bytecode.GuardedLibrary;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.SubmissionCode;

/** Compiles a submission for a look at its public members. Nothing of it is run. */
public record ApiProgramBuilder(Question.Api asked, ProvidedCode provided) {
    /**
     * The submission, and the class files of the stubs by binary name.
     *
     * @param written the submission's classes that don't come from a jar
     */
    public record Built(Program program, Set<String> written, Map<String, ByteBuffer> stubs) {}

    Built build(Submission submission, Toolchain tools) throws CompileError, IOException {
        GuardedLibrary library = tools.library(provided, Map.of());
        SubmissionCompiler compiler = new SubmissionCompiler(submission, provided, library, tools.javac());
        Map<String, ByteBuffer> stubs = new TreeMap<>(tools.compileReference(asked.stubs(), provided, Set.of()));
        stubs.keySet().removeIf(compiler.isProvided());
        Set<String> wanted =
                stubs.keySet().stream().map(ClassFiles::outermost).collect(Collectors.toCollection(TreeSet::new));
        try {
            Compiled compiled = compiler.compile(
                            wanted, wanted.stream().map(ClassNames::simple).collect(toSet()))
                    .whole();
            CompiledClasses own = library.beside(
                            compiled.withJarsOf(compiled.compilation().classes()))
                    .only(compiler.isProvided().negate());
            Program program = new Program(
                    new EntryPoint(EntryPoint.Kind.PROGRAM, String.join(", ", wanted)),
                    own.only(ClassFiles.reachable(wanted, own.byName())::containsKey),
                    compiled.isPartial(),
                    new SubmissionCode("", Map.of(), Map.of()),
                    false,
                    compiled.remarks());
            return new Built(program, compiled.compilation().classes().keySet(), stubs);
        } catch (UnusableClassException e) {
            throw new CompileError(Message.reasonOf(e));
        }
    }
}
