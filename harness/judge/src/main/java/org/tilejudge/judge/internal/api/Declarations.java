package org.tilejudge.judge.internal.api;

import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Classes and members as their sources declare them. */
final class Declarations {
    private static final Pattern PACKAGE = Pattern.compile("[\\w.]+[.$](?=\\w)");

    private Declarations() {}

    /**
     * Returns a class's public and protected members by their signatures, with those that it inherits from the
     * student's.
     */
    static Map<String, JavaMember> exposedBy(JavaClass type) {
        Map<String, JavaMember> members = new TreeMap<>();
        type.getClassHierarchy().stream()
                .filter(declaring -> !declaring.getPackageName().startsWith("java."))
                .flatMap(declaring -> declaring.getMembers().stream())
                .filter(member -> isExposed(member.getModifiers())
                        && !member.getModifiers().contains(JavaModifier.SYNTHETIC))
                .filter(member -> member.getOwner().equals(type)
                        || !(member instanceof JavaCodeUnit unit && unit.isConstructor()))
                .forEach(member -> members.putIfAbsent(signature(member), member));
        return members;
    }

    static boolean isExposed(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }

    static String of(JavaClass type) {
        String parents = Stream.concat(type.getRawSuperclass().stream(), type.getRawInterfaces().stream())
                .filter(parent -> !parent.isEquivalentTo(Object.class))
                .map(JavaClass::getSimpleName)
                .collect(joining(", "));
        return (isExposed(type.getModifiers()) ? "public " : "")
                + (type.isInterface() ? "interface " : "class ")
                + type.getName().replace('$', '.')
                + (parents.isEmpty() ? "" : " : " + parents);
    }

    static String of(JavaMember member) {
        String owner = member.getOwner().getSimpleName();
        String modifier = member.getModifiers().contains(JavaModifier.STATIC) ? "static " : "";
        if (member instanceof JavaCodeUnit unit) {
            String parameters =
                    unit.getParameterTypes().stream().map(Declarations::simple).collect(joining(", ", "(", ")"));
            return unit.isConstructor()
                    ? owner + parameters
                    : modifier + simple(unit.getReturnType()) + " " + owner + "." + unit.getName() + parameters;
        }
        return modifier + simple(((JavaField) member).getType()) + " " + owner + "." + member.getName();
    }

    /** Returns what must agree. It leaves out the class that declares the member, and the names of type variables. */
    static String comparable(JavaMember member) {
        boolean isGeneric = !member.getOwner().getTypeParameters().isEmpty()
                || (member instanceof JavaCodeUnit unit
                        && !unit.getTypeParameters().isEmpty());
        return member.getModifiers().contains(JavaModifier.STATIC)
                + (isGeneric
                        ? member.getDescriptor()
                        : of(member).replace(" " + member.getOwner().getSimpleName() + ".", " "));
    }

    private static String signature(JavaMember member) {
        return member instanceof JavaCodeUnit unit
                ? unit.getName()
                        + unit.getRawParameterTypes().stream()
                                .map(JavaClass::getSimpleName)
                                .collect(joining(", ", "(", ")"))
                : member.getName();
    }

    private static String simple(JavaType type) {
        return type instanceof JavaClass plain
                ? plain.getSimpleName()
                : PACKAGE.matcher(type.getName()).replaceAll("");
    }
}
