package org.tilejudge.rules;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.conditions.ArchConditions.bePublic;
import static com.tngtech.archunit.lang.conditions.ArchConditions.have;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchCondition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.api.Solver;

/** What {@link java.util.ServiceLoader} needs in order to find a {@link Solver} and make one. */
final class SolverRules {

    private static final String PUBLIC = "solver-public";
    private static final String CONSTRUCTOR = "solver-constructor";
    private static final String REGISTERED = "solver-registered";
    private static final String SERVICES_FILE = "META-INF/services/" + Solver.class.getName();

    private SolverRules() {}

    static List<Violation> check(JavaClasses classes, Set<String> registered) {
        List<Violation> found = new ArrayList<>();
        for (JavaClass solver : solversThatFail(bePublic(), classes)) {
            found.add(notPublic(solver));
        }
        for (JavaClass solver : solversThatFail(have(describe("a constructor", SolverRules::canBeMade)), classes)) {
            found.add(noConstructor(solver));
        }
        for (JavaClass solver :
                solversThatFail(be(describe("registered", type -> registered.contains(type.getName()))), classes)) {
            found.add(notRegistered(solver));
        }
        for (String name : registered) {
            wrongEntry(name, classes).ifPresent(found::add);
        }
        return found;
    }

    private static List<JavaClass> solversThatFail(ArchCondition<JavaClass> condition, JavaClasses classes) {
        return Offenders.of(
                classes().that(describe("are solvers", SolverRules::isSolver)).should(condition),
                classes,
                JavaClass.class);
    }

    private static boolean isSolver(JavaClass type) {
        return Hierarchy.isNamedImplementation(type, Solver.class);
    }

    private static boolean canBeMade(JavaClass type) {
        return type.tryGetConstructor()
                .filter(constructor -> constructor.getModifiers().contains(JavaModifier.PUBLIC))
                .isPresent();
    }

    private static Violation notPublic(JavaClass solver) {
        String name = solver.getSimpleName();
        boolean sharesFile = solver.isTopLevelClass()
                && !solver.getSourceCodeLocation().getSourceFileName().equals(name + ".java");
        String fix = sharesFile ? "Move it to " + name + ".java and declare it public." : "Declare it public.";
        return Place.of(solver).violation(PUBLIC, name + " is a Solver that the judge cannot see. " + fix);
    }

    private static Violation noConstructor(JavaClass solver) {
        String name = solver.getSimpleName();
        String fix = "Give it one: public " + name + "() { ... }";
        if (solver.isEnum()) {
            fix = "An enum cannot have one, so make it a class.";
        } else if (solver.isInnerClass()) {
            fix = "An inner class cannot have one, so declare it static.";
        }
        return Place.of(solver)
                .violation(
                        CONSTRUCTOR,
                        name + " has no public constructor without arguments for the judge to call. " + fix);
    }

    private static Violation notRegistered(JavaClass solver) {
        return Place.of(solver)
                .violation(
                        REGISTERED,
                        solver.getSimpleName() + " is a Solver that is not registered. Add the line " + solver.getName()
                                + " to src/main/resources/" + SERVICES_FILE + ".");
    }

    private static Optional<Violation> wrongEntry(String name, JavaClasses classes) {
        if (!classes.contain(name)) {
            return Optional.of(new Place(SERVICES_FILE, 0)
                    .violation(
                            REGISTERED,
                            name + " is registered, but there is no such class. Remove that line, or correct it to"
                                    + " the class's full name, with its package."));
        }
        JavaClass type = classes.get(name);
        if (isSolver(type)) {
            return Optional.empty();
        }
        String fault = type.isAssignableTo(Solver.class.getName())
                ? "it is abstract or has no name of its own. Make it an ordinary class"
                : "it is no Solver. Make it implement Solver";
        return Optional.of(Place.of(type)
                .violation(
                        REGISTERED,
                        name + " is registered, but " + fault + ", or remove its line from " + SERVICES_FILE + "."));
    }
}
