package org.tilejudge.judge.internal.program;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.tilejudge.judge.internal.bytecode.ClassFiles;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Finds what can be run in a submission that has errors, by compiling each starting point with only what it needs. */
final class ProgramSearch {
    /** Each costs a run of the compiler. */
    private static final int MOST_TRIED = 32;

    private final SubmissionCompiler compiler;
    private final SubmissionCompiler.Whole whole;
    private final Candidates candidates;
    private final SourceGraph graph;
    private final Map<Candidate, Compiled> runnable = new TreeMap<>(Candidate.LIKELIEST_FIRST);
    private final List<BrokenProgram> broken = new ArrayList<>();
    private final Set<String> tried = new HashSet<>();

    /** A class to run, and what was compiled for it. */
    record Found(Compiled compiled, EntryPoint entry) {}

    ProgramSearch(SubmissionCompiler compiler, SubmissionCompiler.Whole whole, Candidates candidates) {
        this.compiler = compiler;
        this.whole = whole;
        this.candidates = candidates;
        this.graph = new SourceGraph(whole.sources());
    }

    /**
     * Returns the class that is meant.
     *
     * @param otherwise the error to give if nothing looks as if it could be run
     * @throws CompileError if one that doesn't compile may be meant
     */
    Found likeliest(CompileError otherwise) throws CompileError, IOException, UnusableClassException {
        List<Candidate> ordered = search(otherwise);
        Candidate first = ordered.get(0);
        Optional<BrokenProgram> rival = rival(first);
        // Where the choice of a class is open anyway, that is the first question: its answer may need no copies.
        Candidate best =
                rival.filter(each -> !each.isUnclear() || each.outranks(first)).isPresent()
                        ? first
                        : Candidate.likeliest(ordered);
        if (rival.isPresent()) {
            throw rival.get()
                    .error(Message.of("program.class.compiles", best.entry().name()));
        }
        return new Found(withAllThatIsLeftOut(requireNonNull(runnable.get(best))), best.entry());
    }

    Entries entries() throws CompileError, IOException, UnusableClassException {
        List<Candidate> ordered = search(new CompileError(whole.compiled().failure()));
        Optional<BrokenProgram> rival = rival(ordered.get(0));
        if (rival.isPresent() && rival.get().isUnclear() && rival.get().outranks(ordered.get(0))) {
            throw new InputException(rival.get().reason());
        }
        return new Entries(
                ordered.stream().map(Candidate::entry).toList(),
                rival.or(() -> broken.stream().findFirst())
                        .map(BrokenProgram::reason)
                        .orElse(Message.NONE),
                rival.isPresent());
    }

    /** Returns those that can be built, the likeliest first. */
    private List<Candidate> search(CompileError otherwise) throws CompileError, IOException, UnusableClassException {
        if (whole.compiled().failing().isEmpty()) {
            throw otherwise;
        }
        for (StartingPoint start : candidates.startingPoints(whole.sources())) {
            if (tried.size() < MOST_TRIED && tried.add(start.type())) {
                build(start);
            }
        }
        List<Candidate> ordered = candidates.withoutThoseDriven(List.copyOf(runnable.keySet()));
        if (ordered.isEmpty()) {
            throw broken.isEmpty() ? otherwise : broken.get(0).error(Message.NONE);
        }
        return ordered;
    }

    private void build(StartingPoint start) throws CompileError, IOException, UnusableClassException {
        SourceSet needed = graph.neededForType(start.type());
        Compiled part;
        try {
            part = compiler.part(needed, whole);
        } catch (InputException unclear) {
            broken.add(new BrokenProgram(start, needed, unclear.reason()));
            return;
        }
        if (!part.hasErrors()) {
            candidates.in(part).stream()
                    .filter(each -> ClassFiles.outermost(each.entry().name()).equals(start.type()))
                    .forEach(each -> runnable.put(each, part));
        } else if (part.failing().isEmpty()) {
            // What exhausts the compiler once isn't given to it again and again.
            throw new CompileError(part.failure());
        } else {
            broken.add(new BrokenProgram(start, needed, part.failure()));
        }
    }

    private Optional<BrokenProgram> rival(Candidate best) {
        SourceSet used = new SourceSet(requireNonNull(runnable.get(best)).sources());
        boolean isDriver = candidates.isProvided(best);
        return broken.stream()
                .filter(each -> isDriver ? each.start().isProvided() : each.mayBeMeantBefore(best, used))
                .findFirst();
    }

    /** The errors of one file can keep the compiler from finding those of another. */
    private Compiled withAllThatIsLeftOut(Compiled part) {
        Set<String> unused = new TreeSet<>(whole.sources().texts().keySet());
        unused.removeAll(part.sources().keySet());
        unused.removeAll(whole.faulty());
        unused.removeIf(path ->
                path.startsWith(SubmissionCompiler.PROVIDED) || whole.sources().isOurs(path));
        return part.remarking(Remarks.listing("program.left-out.unused", unused));
    }
}
