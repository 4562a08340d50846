package org.tilejudge.judge.internal.program;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;

/**
 * A class that could be run.
 *
 * @param rank the higher, the likelier it is to be meant
 */
record Candidate(EntryPoint entry, int rank) {
    static final Comparator<Candidate> LIKELIEST_FIRST =
            Comparator.comparingInt(Candidate::rank).reversed().thenComparing(candidate -> candidate.entry.name());

    /** Each sign outweighs all those below it. */
    private static final int PREFERRED_KIND = 8;

    private static final int LISTED = 4;
    private static final int NAMED_MAIN = 2;
    private static final int STARTS_BY_ITSELF = 1;

    /** Returns all among these classes, the likeliest first. */
    static List<Candidate> in(CompiledClasses classes, MetaInfFiles metaInf, EntryPoint.Wanted wanted) {
        List<Candidate> all = new ArrayList<>();
        for (EntryPoint.Kind kind : wanted.kinds()) {
            Set<String> direct =
                    Set.copyOf(kind == EntryPoint.Kind.PROGRAM ? classes.declaringMain() : classes.constructible());
            Set<String> listed = metaInf.listed(kind);
            for (String name : kind.candidates(classes)) {
                Candidate best = atBest(new EntryPoint(kind, name), listed, wanted);
                all.add(direct.contains(name) ? best : new Candidate(best.entry, best.rank - STARTS_BY_ITSELF));
            }
        }
        all.sort(LIKELIEST_FIRST);
        return all;
    }

    /** Ranks a class as if it had a {@code main} of its own, or a constructor without arguments. */
    static Candidate atBest(EntryPoint entry, Set<String> listed, EntryPoint.Wanted wanted) {
        boolean isProgram = entry.kind() == EntryPoint.Kind.PROGRAM;
        return new Candidate(
                entry,
                -PREFERRED_KIND * wanted.kinds().indexOf(entry.kind())
                        + (listed.contains(entry.name()) ? LISTED : 0)
                        + (isProgram && ClassNames.simple(entry.name()).equals("Main") ? NAMED_MAIN : 0)
                        + STARTS_BY_ITSELF);
    }

    /** Returns the first of some that are in order, and refuses if another is as likely. */
    static Candidate likeliest(List<Candidate> ordered) {
        Candidate first = ordered.get(0);
        ClassNames.only(ordered.stream()
                .filter(other -> other.rank == first.rank)
                .map(other -> other.entry.name())
                .toList());
        return first;
    }
}
