package org.tilejudge.judge.internal.bytecode;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.tilejudge.api.Solver;

/** Finds types and members as the worker's JVM will: the submission's own first, then the API's and the JDK's. */
final class TypeResolver {

    private static final String API = "org/tilejudge/api/";
    private static final Map<String, Optional<Class<?>>> LIBRARY = new ConcurrentHashMap<>();

    private static final ClassValue<Set<String>> SIGNATURES = new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
            Set<String> signatures = new HashSet<>();
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                signatures.add(field.getName() + " " + Type.getDescriptor(field.getType()));
            }
            for (java.lang.reflect.Method method : type.getDeclaredMethods()) {
                signatures.add(method.getName() + " " + Type.getMethodDescriptor(method));
            }
            return signatures;
        }
    };

    private final Map<String, ClassOutline> own;
    private final Map<String, Set<String>> lineages = new HashMap<>();

    TypeResolver(Map<String, ClassOutline> own) {
        this.own = own;
    }

    @Nullable
    ClassOutline own(String type) {
        return own.get(type);
    }

    /**
     * Returns a type, its superclasses and then all their interfaces, which is the order in which methods are found.
     */
    Set<String> lineage(String type) {
        return lineages.computeIfAbsent(type, start -> {
            Set<String> found = new LinkedHashSet<>();
            String next = start;
            while (next != null && found.add(next)) {
                next = superclass(next);
            }
            Deque<String> open = new ArrayDeque<>(found);
            while (!open.isEmpty()) {
                interfaces(open.remove()).stream().filter(found::add).forEach(open::add);
            }
            return found;
        });
    }

    /** Returns the first of the owner's lineage that declares the member, or else the nearest class of the JDK's. */
    String declarer(Member member) {
        if (!member.isConstructor()) {
            for (String type : lineage(member.owner())) {
                if (declares(type, member)) {
                    return type;
                }
            }
            return libraryBase(member.owner());
        }
        return member.owner();
    }

    /** Returns the nearest superclass that isn't the submission's. */
    String libraryBase(String type) {
        return lineage(type).stream()
                .filter(parent -> !own.containsKey(parent))
                .findFirst()
                .orElse(type);
    }

    /** Tells whether a virtual call on this class ends in a class of the submission's. */
    boolean implementsItself(String type, Member method) {
        return lineage(type).stream()
                .map(own::get)
                .takeWhile(Objects::nonNull)
                .anyMatch(parent -> parent.overrides(method));
    }

    /** Returns the methods that a type declares, if it is an interface. */
    Stream<Member> interfaceMethods(String type) {
        ClassOutline outline = own.get(type);
        if (outline != null) {
            return outline.isInterface() ? outline.methods.stream() : Stream.empty();
        }
        return library(type).filter(Class::isInterface).stream()
                .flatMap(found -> Arrays.stream(found.getDeclaredMethods()))
                .map(method -> new Member(type, method.getName(), Type.getMethodDescriptor(method)));
    }

    boolean declares(String type, Member member) {
        ClassOutline outline = own.get(type);
        return outline != null
                ? outline.accessBySignature.containsKey(member.signature())
                : library(type)
                        .map(found -> SIGNATURES.get(found).contains(member.signature()))
                        .orElse(false);
    }

    /** Returns a class of the API or the JDK, without initialising it. */
    static Optional<Class<?>> library(String type) {
        Optional<Class<?>> known = LIBRARY.get(type);
        if (known != null) {
            return known;
        }
        try {
            ClassLoader loader =
                    type.startsWith(API) ? Solver.class.getClassLoader() : ClassLoader.getPlatformClassLoader();
            Optional<Class<?>> found = Optional.of(Class.forName(type.replace('/', '.'), false, loader));
            LIBRARY.put(type, found);
            return found;
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    private @Nullable String superclass(String type) {
        ClassOutline outline = own.get(type);
        if (outline != null) {
            return outline.superclass;
        }
        return library(type)
                .map(found -> found.isInterface() ? Object.class : found.getSuperclass())
                .map(Type::getInternalName)
                .orElse(null);
    }

    private List<String> interfaces(String type) {
        ClassOutline outline = own.get(type);
        return outline != null
                ? outline.interfaces
                : library(type).stream()
                        .flatMap(found -> Arrays.stream(found.getInterfaces()))
                        .map(Type::getInternalName)
                        .toList();
    }
}
