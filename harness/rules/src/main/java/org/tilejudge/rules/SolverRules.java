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
    static final String REGISTERED = "solver-registered";
    static final String MOVE_TO_OWN_FILE = "rules.hidden.move";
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
        RuleText fix = sharesFile ? RuleText.of(MOVE_TO_OWN_FILE, name) : RuleText.of("rules.hidden.declare");
        return SourceLine.of(solver).violation(PUBLIC, RuleText.of("rules.hidden", name, fix));
    }

    private static Violation noConstructor(JavaClass solver) {
        String name = solver.getSimpleName();
        RuleText fix = RuleText.of("rules.constructor.add", name);
        if (solver.isEnum()) {
            fix = RuleText.of("rules.constructor.enum");
        } else if (solver.isInnerClass()) {
            fix = RuleText.of("rules.constructor.inner");
        }
        return SourceLine.of(solver).violation(CONSTRUCTOR, RuleText.of("rules.constructor", name, fix));
    }

    private static Violation notRegistered(JavaClass solver) {
        return SourceLine.of(solver)
                .violation(
                        REGISTERED,
                        RuleText.of("rules.unregistered", solver.getSimpleName(), solver.getName(), SERVICES_FILE));
    }

    private static Optional<Violation> wrongEntry(String name, JavaClasses classes) {
        if (!classes.contain(name)) {
            return Optional.of(new SourceLine(SERVICES_FILE, 0)
                    .violation(REGISTERED, RuleText.of("rules.registered.missing", name)));
        }
        JavaClass type = classes.get(name);
        if (isSolver(type)) {
            return Optional.empty();
        }
        RuleText fault = type.isAssignableTo(Solver.class.getName())
                ? RuleText.of("rules.registered.abstract", name, SERVICES_FILE)
                : RuleText.of("rules.registered.no-solver", name, SERVICES_FILE);
        return Optional.of(SourceLine.of(type).violation(REGISTERED, fault));
    }
}
