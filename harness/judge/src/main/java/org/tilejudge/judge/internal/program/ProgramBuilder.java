package org.tilejudge.judge.internal.program;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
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
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;
import org.tilejudge.support.JavaSource;
import org.tilejudge.worker.wire.SubmissionCode;

/** Takes one submission from its files to a {@link Program}: compile, add a driver, find the entry point, guard. */
final class ProgramBuilder {
    private final Submission submission;
    private final EntryPoint.Wanted wanted;
    private final GuardedLibrary library;
    private final SubmissionCompiler compiler;
    private final Javac javac;
    private final MetaInfFiles metaInf;
    private final Candidates candidates;
    private final List<Message> onTheChoice;

    private record Linked(Compiled compiled, Startable startable) {}

    ProgramBuilder(Submission submission, EntryPoint.Wanted asked, ProvidedCode provided, Toolchain tools)
            throws IOException {
        this.metaInf = new MetaInfFiles(WorkerResources.resourcesOf(submission));
        ChosenFile.Choice choice = ChosenFile.of(submission, asked, metaInf);
        this.submission = choice.submission();
        this.wanted = choice.wanted();
        this.onTheChoice = choice.remarks();
        this.javac = tools.javac();
        this.library = tools.library(provided, Map.of());
        this.compiler = new SubmissionCompiler(choice.submission(), provided, library, javac);
        this.candidates = new Candidates(wanted, metaInf, library, compiler.isProvided());
    }

    Program build(Job.Tables tables) throws CompileError, IOException {
        try {
            Linked linked = link(compiler.whole(Set.of()));
            Compiled compiled = linked.compiled.remarking(onTheChoice);
            Startable startable = linked.startable;
            String entry = startable.entry().name();
            CompiledClasses all =
                    library.beside(compiled.withJarsOf(startable.classes().byName()));
            CompiledClasses own = all.only(compiler.isProvided().negate());
            Map<String, ByteBuffer> readable = WorkerResources.readable(tables, own, submission, library);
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
                    compiled.remarks());
        } catch (UnusableClassException e) {
            throw new CompileError(Message.reasonOf(e));
        }
    }

    Entries entries() throws CompileError, IOException {
        try {
            SubmissionCompiler.Whole whole = compiler.whole(Set.of());
            return whole.compiled().hasErrors()
                    ? new ProgramSearch(compiler, whole, candidates).entries()
                    : new Entries(
                            candidates.withoutSamples(offered(whole.compiled()), whole.sources()).stream()
                                    .map(Candidate::entry)
                                    .toList(),
                            Message.NONE,
                            false);
        } catch (UnusableClassException e) {
            throw new CompileError(Message.reasonOf(e));
        }
    }

    private Linked link(SubmissionCompiler.Whole whole) throws CompileError, IOException, UnusableClassException {
        String chosen = wanted.chosen();
        if (!whole.compiled().hasErrors()) {
            return link(whole.compiled());
        }
        if (chosen != null && !SolutionDriver.isDriver(chosen)) {
            String type = ClassFiles.outermost(chosen);
            return link(
                    whole.sources().types().contains(type)
                            ? compiler.part(new SourceGraph(whole.sources()).neededForType(type), whole)
                            : compiler.neededFor(Set.copyOf(List.of(chosen.split("[.$]", -1))), whole));
        }
        try {
            // A driver may bring what is missing.
            return link(whole.compiled());
        } catch (CompileError inTheWhole) {
            return linkPart(whole, inTheWhole);
        }
    }

    private Linked linkPart(SubmissionCompiler.Whole whole, CompileError inTheWhole)
            throws CompileError, IOException, UnusableClassException {
        CompileError otherwise = inTheWhole;
        try {
            Optional<Linked> driven = drivenPart(whole);
            if (driven.isPresent()) {
                return driven.get();
            }
        } catch (CompileError e) {
            // A class that doesn't fit the driver may be a helper of a program that runs by itself.
            if (e.reason().find(Reasons.DRIVER_MISFIT).isEmpty()) {
                throw e;
            }
            otherwise = e;
        }
        if (wanted.chosen() != null) {
            throw otherwise;
        }
        ProgramSearch.Found found = new ProgramSearch(compiler, whole, candidates).likeliest(otherwise);
        return started(found.compiled(), found.entry());
    }

    private Optional<Linked> drivenPart(SubmissionCompiler.Whole whole)
            throws CompileError, IOException, UnusableClassException {
        String called = DriverLinker.calledName(metaInf, wanted);
        SourceGraph graph = new SourceGraph(whole.sources());
        if (wanted.driver().isEmpty() || !graph.declares(ClassNames.simple(called))) {
            return Optional.empty();
        }
        Set<String> roots = new JavaSource(SolutionDriver.calling(wanted.driver(), called)).words();
        return Optional.of(link(compiler.part(graph.neededFor(roots), whole)))
                .filter(linked ->
                        SolutionDriver.isDriver(linked.startable.entry().name()));
    }

    private Linked link(Compiled compiled) throws CompileError, IOException, UnusableClassException {
        List<Message> remarks = new ArrayList<>();
        Optional<Startable> driven = wanted.driver().isEmpty()
                ? Optional.empty()
                : new DriverLinker(compiled, metaInf, wanted, javac).link(remarks::add);
        return driven.isPresent()
                ? new Linked(compiled.remarking(remarks), driven.get())
                : byItself(compiled.whole().remarking(remarks));
    }

    private Linked byItself(Compiled compiled) throws CompileError, UnusableClassException {
        String chosen = wanted.chosen();
        if (chosen == null) {
            List<Candidate> offered = offered(compiled);
            List<Candidate> written = candidates.withoutSamples(offered, new SourceSet(compiled.sources()));
            List<String> passedOver = offered.stream()
                    .filter(each -> !written.contains(each)
                            && each.rank() >= written.get(0).rank())
                    .map(sample -> sample.entry().name())
                    .toList();
            return started(
                    compiled.remarking(Remarks.listing("program.left-out.hello", passedOver)),
                    Candidate.likeliest(written).entry());
        }
        CompiledClasses all = library.beside(compiled.compilation().classes());
        if (compiled.isPartial() && all.files().isEmpty()) {
            throw ClassNames.missing(chosen, List.copyOf(new SourceSet(submission.sources()).types()));
        }
        return new Linked(compiled, new Startable(all, EntryPoint.named(chosen, all, wanted)));
    }

    private Linked started(Compiled compiled, EntryPoint entry) throws UnusableClassException {
        return new Linked(
                compiled, new Startable(library.beside(compiled.compilation().classes()), entry));
    }

    private List<Candidate> offered(Compiled compiled) throws CompileError, UnusableClassException {
        List<Candidate> offered = candidates.in(compiled);
        if (offered.isEmpty()) {
            throw EntryPoint.nothingToRun(
                    library.beside(compiled.compilation().classes())
                            .only(compiler.isProvided().negate()),
                    wanted);
        }
        return offered;
    }
}
