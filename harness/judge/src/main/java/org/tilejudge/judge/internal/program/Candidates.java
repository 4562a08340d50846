package org.tilejudge.judge.internal.program;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.tilejudge.judge.internal.bytecode.ClassFiles;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.judge.internal.bytecode.GuardedLibrary;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;

/** Says which classes are in question for a job that names none. */
final class Candidates {
    private final EntryPoint.Wanted wanted;
    private final MetaInfFiles metaInf;
    private final GuardedLibrary library;
    private final Predicate<String> isProvided;

    Candidates(EntryPoint.Wanted wanted, MetaInfFiles metaInf, GuardedLibrary library, Predicate<String> isProvided) {
        this.wanted = wanted;
        this.metaInf = metaInf;
        this.library = library;
        this.isProvided = isProvided;
    }

    /**
     * Returns them, the likeliest first. A provided {@code main} that calls the submission is its driver. Any other is
     * there to try the provided code out.
     */
    List<Candidate> in(Compiled compiled) throws UnusableClassException {
        CompiledClasses all = library.beside(compiled.compilation().classes());
        Map<String, ByteBuffer> files = all.byName();
        Set<String> own = all.only(isProvided.negate()).byName().keySet();
        CompiledClasses offered = all.only(name -> own.contains(name)
                || !Collections.disjoint(
                        ClassFiles.reachable(Set.of(name), files).keySet(), own));
        return withoutThoseDriven(Candidate.in(offered, metaInf, wanted));
    }

    /** Returns only the provided drivers among these, if there are any. */
    List<Candidate> withoutThoseDriven(List<Candidate> candidates) {
        List<Candidate> drivers = candidates.stream().filter(this::isProvided).toList();
        return drivers.isEmpty() ? candidates : drivers;
    }

    boolean isProvided(Candidate candidate) {
        return isProvided.test(candidate.entry().name());
    }

    /** Returns these without an IDE's untouched samples, unless there is nothing else. */
    List<Candidate> withoutSamples(List<Candidate> offered, SourceSet own) {
        Set<String> samples = offered.size() == 1
                ? Set.of()
                : own.only(HelloWorld.among(own)::contains).types();
        List<Candidate> written = offered.stream()
                .filter(each ->
                        isProvided(each) || !samples.contains(each.entry().name()))
                .toList();
        return written.isEmpty() ? offered : written;
    }

    /** Returns where to look for them in sources that have errors. An untouched sample is no answer to those. */
    List<StartingPoint> startingPoints(SourceSet sources) {
        Set<String> samples = HelloWorld.among(sources);
        return StartingPoint.in(sources, metaInf, wanted).stream()
                .filter(start -> !samples.contains(start.path()))
                .toList();
    }
}
