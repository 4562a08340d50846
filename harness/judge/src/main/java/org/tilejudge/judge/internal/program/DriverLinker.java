package org.tilejudge.judge.internal.program;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.tilejudge.api.Solver;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;
import org.tilejudge.support.JavaSource;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Compilation;
import org.tilejudge.worker.wire.Sources;

/** Puts a submission behind its problem's {@link SolutionDriver}, unless it is to run by itself. */
final class DriverLinker {

    /** Each class that is tried under another name costs a compilation. */
    private static final int MOST_TRIED = 4;

    private final Compilation asWritten;
    private final SortedSet<String> failing;
    private final Map<String, String> sources;
    private final Map<String, ByteBuffer> classPath;
    private final EntryPoint.Wanted wanted;
    private final Javac javac;
    private final String calledName;

    DriverLinker(Compiled compiled, MetaInfFiles metaInf, EntryPoint.Wanted wanted, Javac javac) {
        this.asWritten = compiled.compilation();
        this.failing = compiled.failing();
        this.sources = compiled.sources();
        this.classPath = compiled.classPath();
        this.wanted = wanted;
        this.javac = javac;
        this.calledName = calledName(metaInf, wanted);
    }

    /** Returns the name of the class that the driver is to call. */
    static String calledName(MetaInfFiles metaInf, EntryPoint.Wanted wanted) {
        return SolutionDriver.calledClass(
                wanted.chosen() != null
                        ? wanted.chosen()
                        : metaInf.solutionClass().orElse(null));
    }

    /**
     * As on interview sites, a class for a driver may rely on {@code java.util}
     * and on the driver's types, so errors there aren't final.
     */
    Optional<Startable> link(Consumer<Message> remarks) throws CompileError, IOException, UnusableClassException {
        if (asWritten.errors().isEmpty()) {
            return compileDriverAgainst(new CompiledClasses(asWritten.classes()), remarks);
        }
        if (failing.isEmpty()) {
            return Optional.empty();
        }
        Compilation imported = javac.compile(sources, failing, classPath);
        if (!imported.errors().isEmpty()) {
            return Optional.of(compileTogether());
        }
        CompiledClasses own = new CompiledClasses(imported.classes());
        // A probe of ours brings the driver among its sources, and starts a class of its own.
        String chosen = wanted.chosen();
        if (own.topLevel().stream().anyMatch(SolutionDriver::isDriver) && chosen != null && runsAlone(own)) {
            return Optional.of(new Startable(own, EntryPoint.named(chosen, own, wanted)));
        }
        return compileDriverAgainst(own, remarks);
    }

    private Optional<Startable> compileDriverAgainst(CompiledClasses own, Consumer<Message> remarks)
            throws CompileError, IOException, UnusableClassException {
        List<String> solvers = own.implementing(Solver.class);
        List<String> others =
                own.topLevel().stream().filter(name -> !solvers.contains(name)).toList();
        List<String> callable = ClassNames.fitting(calledName, others);
        if (callable.isEmpty()) {
            refuseUnlessItRunsAlone(own);
            if (solvers.isEmpty() && wanted.chosen() == null) {
                misnamed(own)
                        .ifPresent(name -> remarks.accept(Message.of("program.driver.misnamed", calledName, name)));
            }
            return Optional.empty();
        }
        String called = ClassNames.only(callable);
        Compilation driver = driverFor(called, own);
        if (driver.errors().isEmpty()) {
            return Optional.of(started(joined(driver, own, called), called));
        }
        if (!runsAlone(own)) {
            throw misfit(called, CompilerErrors.describe(driver.errors(), driverSource(called)));
        }
        if (wanted.chosen() == null) {
            remarks.accept(Message.of("program.driver.passed-over", called));
        }
        return Optional.empty();
    }

    private Compilation driverFor(String called, CompiledClasses own) throws IOException {
        Map<String, ByteBuffer> callees = new TreeMap<>(classPath);
        callees.putAll(own.byName());
        return javac.compileAgainst(driverSource(called), callees, Sources.Kind.SUBMISSION);
    }

    /** Returns a class that the driver could call but for its name. */
    private Optional<String> misnamed(CompiledClasses own) throws IOException {
        for (String name : own.topLevel().stream()
                .filter(each -> !SolutionDriver.isDriver(each))
                .limit(MOST_TRIED)
                .toList()) {
            if (driverFor(name, own).errors().isEmpty()) {
                return Optional.of(ClassNames.simple(name));
            }
        }
        return Optional.empty();
    }

    /** No class is known yet, so the driver joins the package of a file that needs it. */
    private Startable compileTogether() throws CompileError, IOException, UnusableClassException {
        String called = new JavaSource(requireNonNull(sources.get(failing.first()))).packagePrefix()
                + ClassNames.simple(calledName);
        Map<String, String> all = new TreeMap<>(sources);
        all.putAll(driverSource(called));
        Compilation together = javac.compile(all, failing, classPath);
        if (together.errors().isEmpty()) {
            return started(together.classes(), called);
        }
        List<Compilation.JavacError> own = together.errors().stream()
                .filter(error -> !error.file().equals(SolutionDriver.FILE))
                .toList();
        if (!own.isEmpty()) {
            throw new CompileError(CompilerErrors.describe(own, sources));
        }
        List<String> types = List.copyOf(new SourceSet(sources).types());
        throw misfit(
                called,
                ClassNames.fitting(calledName, types).isEmpty()
                        ? noClassAmong(types)
                        : CompilerErrors.describe(together.errors(), all));
    }

    /** A copy of the driver itself gives way. With any other class that both declare, neither could be trusted. */
    private static Map<String, ByteBuffer> joined(Compilation driver, CompiledClasses own, String called)
            throws CompileError {
        Map<String, ByteBuffer> all = own.byName();
        for (String name : driver.classes().keySet()) {
            if (all.containsKey(name) && !name.contains(SolutionDriver.CLASS)) {
                throw misfit(called, Message.of("program.driver.declared-twice", name));
            }
        }
        all.putAll(driver.classes());
        return all;
    }

    private void refuseUnlessItRunsAlone(CompiledClasses own) throws CompileError, IOException {
        if (runsAlone(own) || own.files().isEmpty()) {
            return;
        }
        if (calledName.equals(wanted.chosen())) {
            throw ClassNames.missing(calledName, own.topLevel());
        }
        throw misfit(
                calledName,
                misnamed(own)
                        .map(name -> Message.of(SolutionDriver.RENAME, calledName, name))
                        .orElseGet(() -> noClassAmong(own.topLevel())));
    }

    private Message noClassAmong(List<String> types) {
        return Message.of(SolutionDriver.NO_CLASS, calledName, Texts.clip(String.join(", ", types)));
    }

    /** Tells whether it has a {@code Solver} or a {@code main} that the job would accept. */
    private boolean runsAlone(CompiledClasses own) {
        String chosen = wanted.chosen();
        List<String> candidates = wanted.candidates(own);
        return !(chosen == null ? candidates : ClassNames.fitting(chosen, candidates)).isEmpty();
    }

    private Map<String, String> driverSource(String called) {
        return Map.of(SolutionDriver.FILE, SolutionDriver.calling(wanted.driver(), called));
    }

    private static Startable started(Map<String, ByteBuffer> classes, String called) throws UnusableClassException {
        String entry = called.substring(0, called.lastIndexOf('.') + 1) + SolutionDriver.CLASS;
        return new Startable(new CompiledClasses(classes), new EntryPoint(EntryPoint.Kind.PROGRAM, entry));
    }

    private static CompileError misfit(String called, Message why) {
        return new CompileError(Message.of(Reasons.DRIVER_MISFIT, called, why));
    }
}
