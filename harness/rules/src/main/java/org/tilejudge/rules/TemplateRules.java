package org.tilejudge.rules;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Checks compiled classes against the template's rules. Any number of threads may call at once.
 *
 * <pre>{@code
 * List<Violation> findings =
 *         TemplateRules.check(Path.of("target/classes"), Set.of("solver.MySolver"), TemplateRules.ROOT_PACKAGE);
 * }</pre>
 */
public final class TemplateRules {

    /** The package that a student's classes live in, or below. */
    public static final String ROOT_PACKAGE = "solver";

    private TemplateRules() {}

    /**
     * Returns every finding once, in order of file and line.
     *
     * @param classes a folder or a jar; its class files may have any names that end in {@code .class}
     * @param registered the binary names that the services file lists
     * @throws java.io.UncheckedIOException if {@code classes} cannot be read
     * @throws IllegalArgumentException if there is no class file, or one that ArchUnit cannot import: rules that see
     *     nothing would pass
     */
    public static List<Violation> check(Path classes, Set<String> registered, String rootPackage) {
        return ArchConfiguration.withThreadLocalScope(configuration -> {
            // Reading the JDK's class files would take longer than all the rest.
            configuration.setResolveMissingDependenciesFromClassPath(false);
            return findings(SubmittedClasses.read(classes), registered, rootPackage);
        });
    }

    private static List<Violation> findings(JavaClasses all, Set<String> registered, String rootPackage) {
        // ArchUnit takes a class named S or B, in no package, for a primitive. Only its want of a package can be told.
        JavaClasses classes = all.that(DescribedPredicate.describe("understood", type -> !type.isPrimitive()));
        Set<String> understood =
                registered.stream().filter(name -> !name.matches("[BCDFIJSVZ]")).collect(Collectors.toSet());
        List<Violation> found = new ArrayList<>();
        found.addAll(SolverRules.check(classes, understood));
        found.addAll(RootPackageRule.check(all, rootPackage));
        found.addAll(HarnessRule.check(classes, rootPackage));
        found.addAll(BanRule.check(classes));
        found.addAll(CycleRule.check(classes));
        if (found.isEmpty()) {
            return List.of();
        }
        return found.stream()
                .distinct()
                .sorted(Comparator.comparing(Violation::file)
                        .thenComparingInt(Violation::line)
                        .thenComparing(Violation::rule)
                        .thenComparing(Violation::message))
                .toList();
    }
}
