package org.tilejudge.kit;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The bytes that an object keeps alive, as on a 64-bit JVM without compressed references: 16 for an object, 24 for an
 * array and 8 for a reference, with each object padded to a multiple of 8.
 */
public final class Footprint {
    private static final int OBJECT = 16;
    private static final int ARRAY = 24;
    private static final int WORD = 8;
    private static final Map<Class<?>, Integer> NARROW =
            Map.of(boolean.class, 1, byte.class, 1, char.class, 2, short.class, 2, int.class, 4, float.class, 4);

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Object> waiting = new ArrayDeque<>();
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();

    private Footprint() {}

    /**
     * Returns the bytes of an object and of all that its fields lead to. Statics and enum constants don't count, and of
     * the JDK's classes only those in {@code java.lang}, {@code java.math} and {@code java.util} are looked into.
     */
    public static long of(Object object) {
        return TestClock.paused(() -> new Footprint().sum(object));
    }

    private long sum(Object root) {
        long bytes = 0;
        reach(root);
        while (!waiting.isEmpty()) {
            Object next = waiting.pop();
            long own = next.getClass().isArray() ? ofArray(next) : ofObject(next);
            bytes += (own + WORD - 1) / WORD * WORD;
        }
        return bytes;
    }

    private long ofArray(Object array) {
        if (array instanceof Object[] elements) {
            Arrays.stream(elements).forEach(this::reach);
        }
        return ARRAY
                + (long) Array.getLength(array)
                        * NARROW.getOrDefault(array.getClass().getComponentType(), WORD);
    }

    private long ofObject(Object object) {
        long bytes = OBJECT;
        for (Field field : fields.computeIfAbsent(object.getClass(), Footprint::instanceFields)) {
            bytes += NARROW.getOrDefault(field.getType(), WORD);
            if (!field.getType().isPrimitive() && field.trySetAccessible()) {
                try {
                    reach(field.get(object));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return bytes;
    }

    private void reach(Object object) {
        boolean isShared = object instanceof Class
                || object instanceof Enum
                || object instanceof Thread
                || object instanceof ClassLoader;
        if (object != null && !isShared && seen.add(object)) {
            waiting.push(object);
        }
    }

    private static List<Field> instanceFields(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(declaring -> Arrays.stream(declaring.getDeclaredFields()))
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .toList();
    }
}
