package org.tilejudge.judge.internal.program;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Heuristic;
import org.tilejudge.api.OutputChecker;
import org.tilejudge.api.Solver;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.internal.bytecode.Classes;
import org.tilejudge.support.Texts;

/**
 * The class to run.
 *
 * @param name its binary name
 */
public record EntryPoint(Kind kind, String name) {

    /** How it is called. */
    public enum Kind {
        SOLVER("implements " + Solver.class.getName()),
        HEURISTIC("implements " + Heuristic.class.getName()),
        CHECKER("implements " + OutputChecker.class.getName()),
        PROGRAM("has a public static void main(String[])");

        private final String mark;

        Kind(String mark) {
            this.mark = mark;
        }

        private List<String> candidates(Classes classes) {
            return this == PROGRAM ? classes.programs() : classes.implementing(service());
        }

        private List<String> likeliest(Classes classes, Metadata metadata) {
            List<Predicate<String>> hints = this == PROGRAM
                    ? List.of(
                            metadata.mainClasses()::contains,
                            name -> simple(name).equals("Main"),
                            classes.declaringMain()::contains)
                    : List.of(metadata.registered(service())::contains, classes.constructible()::contains);
            List<String> left = candidates(classes);
            for (Predicate<String> hint : hints) {
                left = narrowed(left, hint);
            }
            return left;
        }

        private Class<?> service() {
            return switch (this) {
                case SOLVER -> Solver.class;
                case HEURISTIC -> Heuristic.class;
                default -> OutputChecker.class;
            };
        }
    }

    /**
     * What to look for.
     *
     * @param kinds the kinds that will do, the preferred one first
     * @param chosen the class's name, or {@code null} to have it found
     */
    public record Wish(List<Kind> kinds, @Nullable String chosen) {

        /** A {@code Solver} goes before a {@code main}, which beside one is there to try it out. */
        public static Wish anyAnswer(@Nullable String chosen) {
            return new Wish(List.of(Kind.SOLVER, Kind.PROGRAM), chosen);
        }
    }

    static EntryPoint find(Classes classes, Metadata metadata, Wish wish) throws CompileError {
        List<Kind> present = wish.kinds().stream()
                .filter(kind -> !kind.candidates(classes).isEmpty())
                .toList();
        if (present.isEmpty()) {
            String marks = wish.kinds().stream().map(kind -> kind.mark).collect(joining(" or "));
            throw new CompileError(
                    classes.files().isEmpty()
                            ? "there is no Java code in it"
                            : "there is nothing to run: no class " + marks);
        }
        if (wish.chosen() == null) {
            Kind kind = present.get(0);
            return new EntryPoint(kind, only(kind.likeliest(classes, metadata)));
        }
        String name = named(
                wish.chosen(),
                present.stream()
                        .flatMap(kind -> kind.candidates(classes).stream())
                        .distinct()
                        .toList());
        return new EntryPoint(
                present.stream()
                        .filter(kind -> kind.candidates(classes).contains(name))
                        .findFirst()
                        .orElseThrow(),
                name);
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
            throw BadInputException.unknown("class to run called", chosen, spelled);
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
