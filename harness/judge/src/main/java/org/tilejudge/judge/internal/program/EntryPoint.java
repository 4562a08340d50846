package org.tilejudge.judge.internal.program;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Solver;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.internal.bytecode.Classes;
import org.tilejudge.judge.internal.io.Texts;

/**
 * The class to run.
 *
 * @param name its binary name
 */
public record EntryPoint(Kind kind, String name) {

    /** How it is called. */
    public enum Kind {
        SOLVER,
        PROGRAM
    }

    /** A {@code Solver} goes before a {@code main}, which beside one is there to try it out. */
    static EntryPoint find(Classes classes, Metadata metadata, @Nullable String chosen) throws CompileError {
        List<String> solvers = classes.implementing(Solver.class);
        List<String> programs = classes.programs();
        if (solvers.isEmpty() && programs.isEmpty()) {
            throw new CompileError(
                    classes.files().isEmpty()
                            ? "there is no Java code in it"
                            : "there is nothing to run: no class implements " + Solver.class.getName()
                                    + " or has a public static void main(String[])");
        }
        String name;
        if (chosen != null) {
            name = named(
                    chosen,
                    Stream.concat(solvers.stream(), programs.stream())
                            .distinct()
                            .toList());
        } else if (!solvers.isEmpty()) {
            name = only(narrowed(solvers, metadata.registered(Solver.class)::contains));
        } else {
            name = only(narrowed(
                    narrowed(programs, metadata.mainClasses()::contains),
                    program -> simple(program).equals("Main")));
        }
        return new EntryPoint(solvers.contains(name) ? Kind.SOLVER : Kind.PROGRAM, name);
    }

    private static String named(String chosen, List<String> candidates) {
        List<String> fitting = candidates.stream()
                .filter(name -> name.equals(chosen)
                        || name.replace('$', '.').equals(chosen)
                        || simple(name).equals(chosen))
                .toList();
        if (fitting.isEmpty()) {
            List<String> spelled = chosen.contains(".")
                    ? candidates
                    : candidates.stream().map(EntryPoint::simple).toList();
            throw BadInputException.unknown("Solver or main class", chosen, spelled);
        }
        return only(narrowed(fitting, chosen::equals));
    }

    private static List<String> narrowed(List<String> candidates, Predicate<String> hint) {
        List<String> hinted = candidates.stream().filter(hint).toList();
        return hinted.isEmpty() ? candidates : hinted;
    }

    private static String only(List<String> candidates) {
        if (candidates.size() > 1) {
            throw new BadInputException("several classes could be run: "
                    + Texts.clip(String.join(", ", candidates), 400) + "; choose one with --solver CLASS");
        }
        return candidates.get(0);
    }

    private static String simple(String name) {
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    }
}
