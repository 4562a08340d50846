package org.tilejudge.judge.internal.program;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Compilation;
import org.tilejudge.worker.wire.SubmissionCode;

/** Takes one submission from its files to a {@link Program}: compile, add a driver, find the entry point, guard. */
final class ProgramBuilder {

    private static final int MOST_LISTED_CHARS = 200;

    private final Submission submission;
    private final EntryPoint.Wanted wanted;
    private final Javac javac;
    private final Map<String, ByteBuffer> classFiles = new TreeMap<>();
    private final Map<String, ByteBuffer> resources = new TreeMap<>();

    ProgramBuilder(Submission submission, EntryPoint.Wanted wanted, Javac javac) {
        this.submission = submission;
        this.wanted = wanted;
        this.javac = javac;
        submission
                .files()
                .forEach((path, content) -> (path.endsWith(".class") ? classFiles : resources).put(path, content));
    }

    Program build(Job.Tables tables) throws CompileError, IOException {
        Compilation compiled = submission.sources().isEmpty()
                ? new Compilation(classFiles, List.of(), List.of())
                : javac.compile(submission.sources(), Set.of());
        List<Message> remarks = new ArrayList<>();
        if (!compiled.tests().isEmpty()) {
            remarks.add(Message.of(
                    "judge.unit-tests-left-out", Texts.clip(String.join(", ", compiled.tests()), MOST_LISTED_CHARS)));
        }
        try {
            MetaInfFiles metaInf = new MetaInfFiles(resources);
            Optional<Startable> driven = wanted.driver().isEmpty()
                    ? Optional.empty()
                    : new DriverLinker(submission.sources(), metaInf, wanted, javac).link(compiled, remarks::add);
            Startable startable = driven.isPresent() ? driven.get() : byItself(compiled, metaInf);
            String entry = startable.entry().name();
            Map<String, ByteBuffer> readable =
                    tables == Job.Tables.ALLOWED ? resources : TableBan.resourcesLeft(startable.classes(), resources);
            CompiledClasses.Guarded guarded = startable.classes().guard(entry);
            return new Program(
                    startable.entry(),
                    startable.classes(),
                    new SubmissionCode(entry, guarded.classes(), readable),
                    guarded.needsOwnJvm(),
                    List.copyOf(remarks));
        } catch (UnusableClassException e) {
            throw new CompileError(Message.reasonOf(e));
        }
    }

    private Startable byItself(Compilation compiled, MetaInfFiles metaInf) throws CompileError, UnusableClassException {
        if (!compiled.errors().isEmpty()) {
            throw new CompileError(CompilerErrors.describe(compiled.errors(), submission.sources()));
        }
        CompiledClasses own = new CompiledClasses(compiled.classes());
        return new Startable(own, EntryPoint.find(own, metaInf, wanted));
    }
}
