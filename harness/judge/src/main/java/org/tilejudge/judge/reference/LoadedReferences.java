package org.tilejudge.judge.reference;

import java.util.List;
import java.util.ServiceLoader;
import org.tilejudge.api.Heuristic;
import org.tilejudge.api.Solver;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.submission.References;

/** The references as objects in this JVM, where their answers are wanted and not their verdicts. */
public final class LoadedReferences {
    private LoadedReferences() {}

    /** Returns a name as it was typed, less any {@code reference:} in front. */
    public static String bareName(String typed) {
        return typed.replace(References.PREFIX, "").strip();
    }

    /** Returns the bare name of one of our solvers, and refuses any other. */
    public static String solverName(String typed) {
        return bareName(References.named(bareName(typed)).name());
    }

    /** Returns a solver by its name. */
    public static Solver solver(String name) {
        return load(Solver.class, References.named(name));
    }

    /** Returns the moves that a solver takes for all these puzzles together. */
    public static int moves(String name, List<Puzzle> puzzles) {
        Solver solver = solver(name);
        return puzzles.stream()
                .mapToInt(puzzle -> solver.solve(puzzle.start(), puzzle.goal())
                        .map(List::size)
                        .orElse(0))
                .sum();
    }

    /** Returns a heuristic by its name. */
    public static Heuristic heuristic(String name) {
        return load(Heuristic.class, References.heuristic(name));
    }

    private static <T> T load(Class<T> service, Submission reference) {
        return ServiceLoader.load(service).stream()
                .filter(provider -> provider.type().getName().equals(reference.entry()))
                .findFirst()
                .orElseThrow()
                .get();
    }
}
