package org.tilejudge.rules;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.ArchRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every class is in the root package or below it. A stray package is one finding, however many classes it has. */
final class RootPackageRule {

    static final String ID = "root-package";

    private RootPackageRule() {}

    static List<Violation> check(JavaClasses classes, String root) {
        ArchRule rule = classes().should().resideInAPackage(root + "..");
        Map<String, List<SourceLine>> strays = new HashMap<>();
        for (JavaClass stray : Offenders.of(rule, classes, JavaClass.class)) {
            strays.computeIfAbsent(SourceLine.packageOf(stray), name -> new ArrayList<>())
                    .add(SourceLine.of(stray));
        }
        List<Violation> found = new ArrayList<>();
        for (Map.Entry<String, List<SourceLine>> stray : strays.entrySet()) {
            found.add(SourceLine.first(stray.getValue()).violation(ID, message(stray.getKey(), root)));
        }
        return found;
    }

    private static RuleText message(String stray, String root) {
        RuleText fix = RuleText.of("rules.root.fix", root, root.replace('.', '/'));
        return stray.isEmpty()
                ? RuleText.of("rules.root.no-package", root, fix)
                : RuleText.of("rules.root.other-package", stray, root, fix);
    }
}
