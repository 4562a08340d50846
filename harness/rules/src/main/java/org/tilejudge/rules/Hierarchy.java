package org.tilejudge.rules;

import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tilejudge.api.Solver;

/** Answers questions about inheritance. A signature is text such as {@code compare(java.lang.Object,int,)}. */
final class Hierarchy {

    private Hierarchy() {}

    /** Tells whether this is a concrete class of that kind which code outside its method could name. */
    static boolean isNamedImplementation(JavaClass type, Class<?> kind) {
        return type.isAssignableTo(kind.getName())
                && !type.isInterface()
                && !type.getModifiers().contains(JavaModifier.ABSTRACT)
                && isNamed(type);
    }

    private static boolean isNamed(JavaClass type) {
        return !type.isAnonymousClass()
                && !type.isLocalClass()
                && type.getEnclosingClass().map(Hierarchy::isNamed).orElse(true);
    }

    static String signature(CodeUnitAccessTarget call) {
        return signature(call.getName(), call.getRawParameterTypes());
    }

    private static String signature(String name, List<JavaClass> parameters) {
        StringBuilder text = new StringBuilder(name).append('(');
        for (JavaClass parameter : parameters) {
            text.append(parameter.getName()).append(',');
        }
        return text.append(')').toString();
    }

    private static String signature(Method method) {
        StringBuilder text = new StringBuilder(method.getName()).append('(');
        for (Class<?> parameter : method.getParameterTypes()) {
            text.append(parameter.getName()).append(',');
        }
        return text.append(')').toString();
    }

    /** Returns what runs when an object of this class gets the call: one method, or a method and its bridge. */
    static List<JavaMethod> implementations(JavaClass type, String signature) {
        for (JavaClass ancestor : type.getClassHierarchy()) {
            List<JavaMethod> declared = declared(ancestor, signature);
            if (!declared.isEmpty()) {
                return declared;
            }
        }
        List<JavaMethod> defaults = new ArrayList<>();
        for (JavaClass ancestor : type.getAllRawInterfaces()) {
            defaults.addAll(declared(ancestor, signature));
        }
        for (JavaMethod method : List.copyOf(defaults)) {
            defaults.removeIf(other -> method.getOwner().getAllRawInterfaces().contains(other.getOwner()));
        }
        return defaults;
    }

    private static List<JavaMethod> declared(JavaClass type, String signature) {
        List<JavaMethod> methods = new ArrayList<>();
        for (JavaMethod method : type.getMethods()) {
            if (signature.startsWith(method.getName())
                    && signature.equals(signature(method.getName(), method.getRawParameterTypes()))) {
                methods.add(method);
            }
        }
        return methods;
    }

    /**
     * Returns the signatures through which the JDK or the judge can call a subclass of one of their types. ArchUnit
     * has not read those types, so the running JVM is asked.
     */
    static Set<String> callbacks(String libraryType) {
        Set<String> signatures = new HashSet<>();
        try {
            Class<?> type = Class.forName(libraryType, false, Solver.class.getClassLoader());
            addOverridable(type.getMethods(), signatures);
            for (Class<?> ancestor = type; ancestor != null; ancestor = ancestor.getSuperclass()) {
                addOverridable(ancestor.getDeclaredMethods(), signatures);
            }
        } catch (ClassNotFoundException | LinkageError e) {
            // A type that isn't here calls nothing.
            return Set.of();
        }
        return signatures;
    }

    private static void addOverridable(Method[] methods, Set<String> signatures) {
        for (Method method : methods) {
            int modifiers = method.getModifiers();
            if (!Modifier.isStatic(modifiers) && (Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers))) {
                signatures.add(signature(method));
            }
        }
    }
}
