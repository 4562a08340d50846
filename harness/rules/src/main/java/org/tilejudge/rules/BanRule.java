package org.tilejudge.rules;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaConstructor;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaFieldAccess.AccessType;
import com.tngtech.archunit.lang.ArchRule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Code that a solver can reach uses nothing under a {@link Ban}. A line gets one finding for each ban it breaks. */
final class BanRule {

    private static final Set<String> WRITERS = Set.of(
            "java.io.PrintStream",
            "java.io.PrintWriter",
            "java.io.Writer",
            "java.io.BufferedWriter",
            "java.io.OutputStreamWriter",
            "java.io.OutputStream",
            "java.io.BufferedOutputStream");

    private record Breach(Ban ban, SourceLine place) {}

    private BanRule() {}

    static List<Violation> check(JavaClasses classes) {
        Set<JavaCodeUnit> reached = SolverReachability.fromSolvers(classes);
        ArchRule rule = noClasses()
                .should()
                .accessTargetWhere(describe("a solver reaches what is banned", use -> isBreach(use, reached)));
        Map<Breach, Violation> found = new HashMap<>();
        for (JavaAccess<?> use : Offenders.of(rule, classes, JavaAccess.class)) {
            Ban ban = BannedMembers.banOn(use.getTarget()).orElseThrow();
            SourceLine place = SourceLine.of(use.getOriginOwner(), use.getLineNumber());
            RuleText message = RuleText.of("rules.ban", name(use.getTarget()), ban.advice());
            found.merge(new Breach(ban, place), place.violation(ban.id(), message), BanRule::firstByMessage);
        }
        return List.copyOf(found.values());
    }

    private static boolean isBreach(JavaAccess<?> use, Set<JavaCodeUnit> reached) {
        if (!reached.contains(use.getOrigin())) {
            return false;
        }
        Optional<Ban> ban = BannedMembers.banOn(use.getTarget());
        return ban.isPresent() && !(ban.get() == Ban.STDOUT && onlyFillsIdleWriter(use, reached));
    }

    /** {@code static PrintWriter out = new PrintWriter(System.out)} runs for the solver, but may serve only a main. */
    private static boolean onlyFillsIdleWriter(JavaAccess<?> use, Set<JavaCodeUnit> reached) {
        for (JavaFieldAccess store : use.getOrigin().getFieldAccesses()) {
            if (store.getLineNumber() == use.getLineNumber()
                    && store.getAccessType() == AccessType.SET
                    && WRITERS.contains(store.getTarget().getRawType().getName())) {
                return store.getTarget()
                        .resolveMember()
                        .filter(field -> !isRead(field, reached))
                        .isPresent();
            }
        }
        return false;
    }

    private static boolean isRead(JavaField field, Set<JavaCodeUnit> reached) {
        return field.getAccessesToSelf().stream()
                .anyMatch(use -> use.getAccessType() == AccessType.GET && reached.contains(use.getOrigin()));
    }

    private static String name(AccessTarget target) {
        String owner = target.getOwner().getSimpleName();
        return target.getName().equals(JavaConstructor.CONSTRUCTOR_NAME)
                ? "new " + owner
                : owner + "." + target.getName();
    }

    private static Violation firstByMessage(Violation one, Violation other) {
        return one.message().compareTo(other.message()) <= 0 ? one : other;
    }
}
