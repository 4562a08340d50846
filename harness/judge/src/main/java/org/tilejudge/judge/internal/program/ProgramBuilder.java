package org.tilejudge.judge.internal.program;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.internal.bytecode.ClassFiles;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.judge.internal.bytecode.GuardedLibrary;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.SubmissionCode;

/** Takes one submission from its files to a {@link Program}: compile, add a driver, find the entry point, guard. */
final class ProgramBuilder {
    private final Submission submission;
    private final EntryPoint.Wanted wanted;
    private final GuardedLibrary library;
    private final SubmissionCompiler compiler;
    private final Javac javac;

    ProgramBuilder(Submission submission, EntryPoint.Wanted wanted, ProvidedCode provided, Toolchain tools)
            throws IOException {
        this.submission = submission;
        this.wanted = wanted;
        this.javac = tools.javac();
        this.library = tools.library(provided, Map.of());
        this.compiler = new SubmissionCompiler(submission, provided, library, javac);
    }

    Program build(Job.Tables tables) throws CompileError, IOException {
        try {
            SubmissionCompiler.Compiled compiled = compiler.compile(Set.of(), roots());
            List<Message> remarks = new ArrayList<>(compiled.remarks());
            MetaInfFiles metaInf = new MetaInfFiles(TableBan.resourcesOf(submission));
            Optional<Startable> driven = wanted.driver().isEmpty()
                    ? Optional.empty()
                    : new DriverLinker(compiled, metaInf, wanted, javac).link(remarks::add);
            Startable startable = driven.isPresent() ? driven.get() : byItself(compiled.whole(), metaInf);
            String entry = startable.entry().name();
            CompiledClasses all =
                    library.beside(compiled.withJarsOf(startable.classes().byName()));
            CompiledClasses own = all.only(compiler.isProvided().negate());
            Map<String, ByteBuffer> readable = TableBan.readable(tables, own, submission, library);
            CompiledClasses.Guarded guarded = all.guard(entry);
            if (!library.byName().isEmpty()) {
                guarded = guarded.and(library.neededFor(ClassFiles.namesIn(all.byName()), all));
            }
            return new Program(
                    startable.entry(),
                    own,
                    compiled.isPartial(),
                    new SubmissionCode(entry, guarded.classes(), readable),
                    guarded.needsOwnJvm(),
                    List.copyOf(remarks));
        } catch (UnusableClassException e) {
            throw new CompileError(Message.reasonOf(e));
        }
    }

    /** Where no class is named, the one that doesn't compile may be the one that is meant. */
    private Set<String> roots() {
        String chosen = wanted.chosen();
        return chosen == null || SolutionDriver.isDriver(chosen)
                ? Set.of()
                : Set.copyOf(List.of(chosen.split("[.$]", -1)));
    }

    private Startable byItself(SubmissionCompiler.Compiled compiled, MetaInfFiles metaInf)
            throws CompileError, UnusableClassException {
        CompiledClasses all = library.beside(compiled.compilation().classes());
        String chosen = wanted.chosen();
        if (chosen != null && compiled.isPartial() && all.files().isEmpty()) {
            throw ClassNames.missing(chosen, List.copyOf(new SourceSet(submission.sources()).types()));
        }
        return new Startable(all, EntryPoint.find(chosen == null ? candidates(all) : all, metaInf, wanted));
    }

    /**
     * A provided {@code main} that calls the submission is its driver. Any other is there to try the provided code out.
     */
    private CompiledClasses candidates(CompiledClasses all) {
        CompiledClasses own = all.only(compiler.isProvided().negate());
        Map<String, ByteBuffer> files = all.byName();
        Set<String> ownNames = own.byName().keySet();
        CompiledClasses drivers = all.only(name -> !ownNames.contains(name)
                && !Collections.disjoint(
                        ClassFiles.reachable(Set.of(name), files).keySet(), ownNames));
        return wanted.candidates(drivers).isEmpty() ? own : drivers;
    }
}
