package org.tilejudge.judge.internal.program;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tilejudge.api.Solver;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Compilation;
import org.tilejudge.worker.wire.Sources;
import org.tilejudge.worker.wire.SubmissionCode;

/** Takes one submission from its files to a {@link Program}: compile, add a driver, find the entry point, guard. */
final class ProgramBuilder {

    private static final int MOST_LISTED_CHARS = 200;

    private final Submission submission;
    private final EntryPoint.Wanted wanted;
    private final Javac javac;
    private final Map<String, ByteBuffer> classFiles = new TreeMap<>();
    private final Map<String, ByteBuffer> resources = new TreeMap<>();
    private final List<Message> remarks = new ArrayList<>();

    private record Startable(CompiledClasses classes, EntryPoint entry) {}

    ProgramBuilder(Submission submission, EntryPoint.Wanted wanted, Javac javac) {
        this.submission = submission;
        this.wanted = wanted;
        this.javac = javac;
        submission
                .files()
                .forEach((path, content) -> (path.endsWith(".class") ? classFiles : resources).put(path, content));
    }

    Program build(Job.Tables tables) throws CompileError, IOException {
        try {
            CompiledClasses own = compiled();
            Startable startable = driven(own).orElse(null);
            if (startable == null) {
                startable = new Startable(own, EntryPoint.find(own, new MetaInfFiles(resources), wanted));
            }
            String entry = startable.entry.name();
            Map<String, ByteBuffer> readable =
                    tables == Job.Tables.ALLOWED ? resources : TableBan.resourcesLeft(own, resources);
            CompiledClasses.Guarded guarded = startable.classes.guard(entry);
            return new Program(
                    startable.entry,
                    startable.classes,
                    new SubmissionCode(entry, guarded.classes(), readable),
                    guarded.needsOwnJvm(),
                    List.copyOf(remarks));
        } catch (UnusableClassException e) {
            throw new CompileError(Message.reasonOf(e));
        }
    }

    /** Interview sites import {@code java.util} unasked, so a class for a driver may rely on that. */
    private CompiledClasses compiled() throws CompileError, IOException, UnusableClassException {
        if (submission.sources().isEmpty()) {
            return new CompiledClasses(classFiles);
        }
        Compilation compilation = javac.compile(submission.sources(), Sources.Imports.AS_WRITTEN);
        if (!compilation.errors().isEmpty() && !wanted.driver().isEmpty()) {
            Compilation helped = javac.compile(submission.sources(), Sources.Imports.JAVA_UTIL);
            if (!helped.errors().isEmpty()
                    || !callable(new CompiledClasses(helped.classes())).isEmpty()) {
                compilation = helped;
            }
        }
        if (!compilation.errors().isEmpty()) {
            throw new CompileError(CompilerErrors.describe(compilation.errors(), submission.sources()));
        }
        if (!compilation.tests().isEmpty()) {
            remarks.add(Message.of(
                    "judge.unit-tests-left-out",
                    Texts.clip(String.join(", ", compilation.tests()), MOST_LISTED_CHARS)));
        }
        return new CompiledClasses(compilation.classes());
    }

    /** Returns the submission behind the problem's driver, unless it is to run by itself. */
    private Optional<Startable> driven(CompiledClasses own) throws CompileError, IOException, UnusableClassException {
        if (wanted.driver().isEmpty()) {
            return Optional.empty();
        }
        List<String> callable = callable(own);
        if (callable.isEmpty()) {
            refuseUnlessItRunsAlone(own);
            return Optional.empty();
        }
        String called = ClassNames.only(callable);
        Map<String, String> source = Map.of(SolutionDriver.FILE, SolutionDriver.calling(wanted.driver(), called));
        Compilation driver = javac.compileAgainst(source, own.byName());
        if (driver.errors().isEmpty()) {
            Map<String, ByteBuffer> all = new LinkedHashMap<>(driver.classes());
            own.byName().forEach(all::putIfAbsent);
            String entry = called.substring(0, called.lastIndexOf('.') + 1) + SolutionDriver.CLASS;
            return Optional.of(new Startable(new CompiledClasses(all), new EntryPoint(EntryPoint.Kind.PROGRAM, entry)));
        }
        if (!runsAlone(own)) {
            throw new CompileError(
                    Message.of(Reasons.DRIVER_MISFIT, called, CompilerErrors.describe(driver.errors(), source)));
        }
        if (wanted.chosen() == null) {
            remarks.add(Message.of("program.driver.passed-over", called));
        }
        return Optional.empty();
    }

    private void refuseUnlessItRunsAlone(CompiledClasses own) throws CompileError {
        String chosen = wanted.chosen();
        if (runsAlone(own) || own.files().isEmpty()) {
            return;
        }
        if (chosen != null && !SolutionDriver.isDriver(chosen)) {
            throw ClassNames.missing(chosen, own.topLevel());
        }
        String called = SolutionDriver.calledClass(chosen);
        throw new CompileError(Message.of(
                Reasons.DRIVER_MISFIT,
                called,
                ClassNames.missing(called, own.topLevel()).reason()));
    }

    /** Tells whether it has a {@code Solver} or a {@code main} that the job would accept. */
    private boolean runsAlone(CompiledClasses own) {
        String chosen = wanted.chosen();
        List<String> candidates = wanted.candidates(own);
        return !(chosen == null ? candidates : ClassNames.fitting(chosen, candidates)).isEmpty();
    }

    private List<String> callable(CompiledClasses own) {
        List<String> solvers = own.implementing(Solver.class);
        return ClassNames.fitting(
                SolutionDriver.calledClass(wanted.chosen()),
                own.topLevel().stream().filter(name -> !solvers.contains(name)).toList());
    }
}
