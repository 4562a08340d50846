package org.tilejudge.rules;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.ArchRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tilejudge.api.Solver;

/** Nothing of tilejudge is used but the API. A file gets one finding for each class that it should not use. */
final class HarnessRule {

    private static final String ID = "no-harness";
    private static final String API = Solver.class.getPackageName();

    private record Use(String file, String target) {}

    private HarnessRule() {}

    static List<Violation> check(JavaClasses classes, String root) {
        ArchRule rule =
                noClasses().should().dependOnClassesThat(describe("are the judge's", type -> isHarness(type, root)));
        Map<Use, List<Dependency>> uses = new HashMap<>();
        for (Dependency dependency : Offenders.of(rule, classes, Dependency.class)) {
            String target = dependency.getTargetClass().getBaseComponentType().getName();
            uses.computeIfAbsent(
                            new Use(SourceLine.fileOf(dependency.getOriginClass()), target), use -> new ArrayList<>())
                    .add(dependency);
        }
        List<Violation> found = new ArrayList<>();
        for (Map.Entry<Use, List<Dependency>> use : uses.entrySet()) {
            RuleText message = RuleText.of("rules.harness", use.getKey().target(), API);
            found.add(SourceLine.ofFirst(use.getValue()).violation(ID, message));
        }
        return found;
    }

    private static boolean isHarness(JavaClass type, String root) {
        JavaClass element = type.getBaseComponentType();
        return element.getName().startsWith("org.tilejudge.")
                && !element.getPackageName().equals(API)
                && !element.getName().startsWith(root + ".");
    }
}
