package org.tilejudge.judge.internal.bytecode;

import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Applies the allow-list to one submission. A member is judged by the class that declares it, whatever it is reached
 * through.
 */
final class GuardPolicy {

    /** The JVM's own threads would call these: the finalizer, and the worker's supervisor. */
    private static final Set<String> CALLED_FROM_OUTSIDE =
            Set.of("finalize ()V", "getState ()Ljava/lang/Thread$State;");

    private final TypeResolver hierarchy;
    private final Predicate<String> ofTheTests;
    private boolean retires;

    GuardPolicy(TypeResolver hierarchy, Predicate<String> ofTheTests) {
        this.hierarchy = hierarchy;
        this.ofTheTests = ofTheTests;
    }

    /** A rule, and the member as its declaring class has it. */
    record Ruling(Rule rule, Member declared) {
        boolean letsPass() {
            return rule instanceof Rule.Allow || rule instanceof Rule.Retire;
        }
    }

    Ruling on(Member member) {
        if (isOfTheTests(member.owner())) {
            return new Ruling(new Rule.Forbid(Advice.TESTS), member);
        }
        // Most classes are allowed from top to bottom, and then there is no need to look members up.
        if (member.owner().startsWith("[")
                || hierarchy.lineage(member.owner()).stream().allMatch(this::isOpen)) {
            return new Ruling(Rule.ALLOW, member);
        }
        Member declared = member.in(hierarchy.declarer(member));
        Rule rule = isOpen(declared.owner()) ? Rule.ALLOW : AllowList.SHIPPED.ruleFor(declared);
        retires |= rule instanceof Rule.Retire
                || (rule instanceof Rule.Filter && AllowList.SHIPPED.ruleFor(declared.owner()) instanceof Rule.Retire);
        return new Ruling(rule, declared);
    }

    /**
     * Finds a method that a class inherits from the JDK and may not call, but that an interface that it adds would
     * reach.
     */
    Optional<Ruling> exposedBy(ClassOutline type) {
        Set<String> inherited = hierarchy.lineage(hierarchy.libraryBase(type.name));
        if (type.isInterface() || inherited.stream().allMatch(this::isOpen)) {
            return Optional.empty();
        }
        return hierarchy.lineage(type.name).stream()
                .filter(parent -> !inherited.contains(parent))
                .flatMap(hierarchy::interfaceMethods)
                .filter(method -> !hierarchy.implementsItself(type.name, method))
                .map(method -> on(method.in(hierarchy.libraryBase(type.name))))
                .filter(ruling -> !ruling.letsPass()
                        && hierarchy.declares(ruling.declared().owner(), ruling.declared()))
                .findFirst();
    }

    /** Returns the name under which a method is declared and called: another one where the JVM must not find it. */
    String nameOf(Member method) {
        boolean hidden =
                CALLED_FROM_OUTSIDE.contains(method.signature()) && hierarchy.own(hierarchy.declarer(method)) != null;
        return hidden ? method.name() + "$own" : method.name();
    }

    /** Tells whether a type is of JUnit or of the instructor's tests, or extends one. */
    boolean isOfTheTests(String type) {
        return !type.startsWith("[")
                && hierarchy.lineage(type).stream().anyMatch(each -> ofTheTests.test(each.replace('/', '.')));
    }

    /** Tells whether any member that was asked about needs a new JVM for each test. */
    boolean retires() {
        return retires;
    }

    private boolean isOpen(String type) {
        if (hierarchy.own(type) != null || AllowList.SHIPPED.allowsAll(type)) {
            return true;
        }
        // A class that isn't there fails to link, as under plain java.
        return !type.startsWith("org/tilejudge/") && TypeResolver.library(type).isEmpty();
    }
}
