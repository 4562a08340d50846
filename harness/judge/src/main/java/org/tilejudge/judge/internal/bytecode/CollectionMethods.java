package org.tilejudge.judge.internal.bytecode;

import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.tilejudge.worker.wire.CollectionCall;

/** Knows the methods of collections by their names, which people give to their own queues too. */
final class CollectionMethods {

    private static final Pattern ADDS = Pattern.compile("(?i)(add|offer)(first|last|element)?|push|insert|enqueue");
    private static final Pattern REMOVES = Pattern.compile(
            "(?i)(poll|remove)(first|last|element)?|pop|take|dequeue|(del|delete|remove|extract|pop)(min|max)");
    private static final Pattern GETS =
            Pattern.compile("(peek|get)(First|Last)|peek|element|first|(first|last)Element|min");

    private static final Map<String, CollectionCall> BY_NAME = Map.ofEntries(
            Map.entry("addAll", CollectionCall.ADD_ALL),
            Map.entry("put", CollectionCall.PUT_KEY),
            Map.entry("putIfAbsent", CollectionCall.PUT_KEY),
            Map.entry("next", CollectionCall.NEXT),
            Map.entry("iterator", CollectionCall.ITERATE),
            Map.entry("listIterator", CollectionCall.ITERATE),
            Map.entry("contains", CollectionCall.CONTAINS),
            Map.entry("containsKey", CollectionCall.CONTAINS),
            Map.entry("indexOf", CollectionCall.CONTAINS),
            Map.entry("getOrDefault", CollectionCall.CONTAINS),
            Map.entry("sort", CollectionCall.SCAN),
            Map.entry("stream", CollectionCall.SCAN),
            Map.entry("removeIf", CollectionCall.SCAN),
            Map.entry("toArray", CollectionCall.SCAN),
            Map.entry("clear", CollectionCall.CLEAR));

    private CollectionMethods() {}

    /** Tells whether a method is one of the JDK's that are given their collection as the first argument. */
    static boolean isUtility(Member method) {
        return method.owner().equals("java/util/Collections");
    }

    static Optional<CollectionCall> of(Member method) {
        String name = method.name();
        if (isUtility(method)) {
            return Optional.of(CollectionCall.SCAN)
                    .filter(any -> Set.of("sort", "min", "max").contains(name));
        }
        return mayBeACollection(method.owner())
                ? Optional.ofNullable(byName(name, Type.getArgumentTypes(method.descriptor())))
                : Optional.empty();
    }

    static boolean isObject(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }

    private static @Nullable CollectionCall byName(String name, Type[] parameters) {
        boolean takesAnObject = Arrays.stream(parameters).anyMatch(CollectionMethods::isObject);
        if (name.equals("get") || name.equals("elementAt")) {
            return parameters.length != 1 ? null : takesAnObject ? CollectionCall.CONTAINS : CollectionCall.GET;
        }
        if (ADDS.matcher(name).matches()) {
            return takesAnObject ? CollectionCall.ADD : null;
        }
        if (REMOVES.matcher(name).matches()) {
            return CollectionCall.REMOVE;
        }
        return GETS.matcher(name).matches() && parameters.length == 0 ? CollectionCall.GET : BY_NAME.get(name);
    }

    private static boolean mayBeACollection(String owner) {
        if (owner.startsWith("java/") || owner.startsWith("javax/") || owner.startsWith("org/tilejudge/")) {
            return TypeResolver.library(owner)
                    .map(type -> Iterable.class.isAssignableFrom(type)
                            || Iterator.class.isAssignableFrom(type)
                            || Map.class.isAssignableFrom(type))
                    // The references are no library, though they are ours.
                    .orElse(owner.startsWith("org/tilejudge/reference/"));
        }
        return !owner.startsWith("[");
    }
}
