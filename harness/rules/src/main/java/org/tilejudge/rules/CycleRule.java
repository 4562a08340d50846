package org.tilejudge.rules;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Packages do not depend on each other in a circle. A package and one below it count as two. */
final class CycleRule {

    private static final String ID = "no-cycles";

    /** ArchUnit needs a name for every package, and no real one can have this. */
    private static final String UNNAMED = "unnamed package";

    private CycleRule() {}

    static List<Violation> check(JavaClasses classes) {
        List<Violation> found = new ArrayList<>();
        // Most submissions have one package, and a new JVM is spared loading the cycle search.
        if (packageCount(classes) > 1) {
            slices().assignedFrom(new ByPackage())
                    .should()
                    .beFreeOfCycles()
                    .evaluate(classes)
                    .handleViolations((Collection<Dependency> cycle, String text) -> found.add(violation(cycle)));
        }
        return found;
    }

    private static int packageCount(JavaClasses classes) {
        Set<String> packages = new HashSet<>();
        for (JavaClass type : classes) {
            packages.add(type.getPackageName());
        }
        return packages.size();
    }

    private static Violation violation(Collection<Dependency> cycle) {
        SortedMap<String, List<Dependency>> usesByPackage = new TreeMap<>();
        for (Dependency use : cycle) {
            usesByPackage
                    .computeIfAbsent(packageOf(use.getOriginClass()), name -> new ArrayList<>())
                    .add(use);
        }
        List<RuleText> steps = new ArrayList<>();
        String from = usesByPackage.firstKey();
        for (int step = 0; step < usesByPackage.size(); step++) {
            List<Dependency> uses = usesByPackage.getOrDefault(from, List.of());
            String to = packageOf(uses.get(0).getTargetClass());
            steps.add(RuleText.of(
                    "rules.cycle.use",
                    shown(from),
                    shown(to),
                    SourceLine.ofFirst(uses).toString()));
            from = to;
        }
        // The link with the fewest uses is likely the easiest to cut.
        List<Dependency> leastUsed = usesByPackage.values().stream()
                .min(Comparator.comparing((List<Dependency> uses) ->
                                SourceLine.ofFirst(uses).line() == 0)
                        .thenComparingInt(List::size))
                .orElseThrow();
        return SourceLine.ofFirst(leastUsed).violation(ID, RuleText.of("rules.cycle", joined(steps)));
    }

    /** Joins by halves, so that a long cycle does not nest deeply. */
    private static RuleText joined(List<RuleText> steps) {
        int half = steps.size() / 2;
        return half == 0
                ? steps.get(0)
                : RuleText.of(
                        "rules.cycle.uses", joined(steps.subList(0, half)), joined(steps.subList(half, steps.size())));
    }

    private static Object shown(String packageName) {
        return packageName.equals(UNNAMED) ? RuleText.of("rules.cycle.unnamed-package") : packageName;
    }

    private static String packageOf(JavaClass type) {
        String name = type.getBaseComponentType().getPackageName();
        return name.isEmpty() ? UNNAMED : name;
    }

    private static final class ByPackage implements SliceAssignment {

        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            return SliceIdentifier.of(packageOf(type));
        }

        @Override
        public String getDescription() {
            return "packages";
        }
    }
}
