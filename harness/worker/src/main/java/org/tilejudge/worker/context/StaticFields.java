package org.tilejudge.worker.context;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;

/**
 * What the static fields of a loader's classes held when their initialisers ended. A further test may have those
 * classes only if all of that is so again. Nothing here runs the submission's code.
 */
public final class StaticFields {

    /** Larger tables take time to make and memory to keep, and each test must pay for both. */
    private static final int MOST_VALUES = 2000;

    private static final Set<Class<?>> IMMUTABLE = Set.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            Board.class,
            Move.class);

    private final Map<Field, @Nullable Object> values = new LinkedHashMap<>();
    private final Map<Field, List<@Nullable Object>> contents = new HashMap<>();
    private int unfinished;
    private int room = MOST_VALUES;
    private boolean isKnown = true;

    /** A class's initialiser starts. One that throws, or that is more than plain, never reports its end. */
    public synchronized void begun() {
        unfinished++;
    }

    /** A class's initialiser has set its fields. */
    public synchronized void ended(Class<?> type) {
        unfinished--;
        try {
            for (Field field : type.getDeclaredFields()) {
                if (isKnown && Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    List<@Nullable Object> content = new ArrayList<>();
                    isKnown = list(field.get(null), content, room);
                    room -= content.size();
                    values.put(field, field.get(null));
                    contents.put(field, content);
                }
            }
        } catch (IllegalAccessException | LinkageError | StackOverflowError e) {
            isKnown = false;
        }
    }

    /** Gives the variables their first values again, and tells whether that has left nothing of the last test. */
    synchronized boolean restore() {
        if (!isKnown || unfinished != 0) {
            return false;
        }
        try {
            for (Map.Entry<Field, @Nullable Object> first : values.entrySet()) {
                Field field = first.getKey();
                if (!Modifier.isFinal(field.getModifiers())) {
                    field.set(null, first.getValue());
                }
                List<@Nullable Object> content = new ArrayList<>();
                if (!list(field.get(null), content, MOST_VALUES) || !content.equals(contents.get(field))) {
                    return false;
                }
            }
            return true;
        } catch (IllegalAccessException | LinkageError e) {
            return false;
        }
    }

    /**
     * Lists a value and all that it holds, and tells whether that was possible. Arrays and enums equal only themselves.
     */
    private static boolean list(@Nullable Object value, List<@Nullable Object> into, int most)
            throws IllegalAccessException {
        if (value == null || IMMUTABLE.contains(value.getClass())) {
            return into.add(value) && into.size() <= most;
        }
        if (into.size() >= most || !(value.getClass().isArray() || isOwnEnum(value) || isFixedCollection(value))) {
            return false;
        }
        if (isFixedCollection(value)) {
            return into.add(value) && listMembers(value, into, most);
        }
        boolean isNew = !into.contains(value);
        into.add(value);
        return !isNew || listContent(value, into, most);
    }

    private static boolean listMembers(Object collection, List<@Nullable Object> into, int most)
            throws IllegalAccessException {
        List<Object> members =
                new ArrayList<>(collection instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) collection);
        if (collection instanceof Map<?, ?> map) {
            members.addAll(map.values());
        }
        boolean listed = true;
        for (Object member : members) {
            listed = listed && list(member, into, most);
        }
        return listed;
    }

    private static boolean listContent(Object arrayOrEnum, List<@Nullable Object> into, int most)
            throws IllegalAccessException {
        boolean listed = true;
        if (arrayOrEnum.getClass().isArray()) {
            for (int index = 0; listed && index < Array.getLength(arrayOrEnum); index++) {
                listed = list(Array.get(arrayOrEnum, index), into, most);
            }
        } else {
            for (Field field : instanceFields(arrayOrEnum.getClass())) {
                listed = listed && list(field.get(arrayOrEnum), into, most);
            }
        }
        return listed;
    }

    /** Tells what {@code List.of} and its like make. Only what such a collection holds can change. */
    private static boolean isFixedCollection(Object value) {
        return value.getClass().getName().startsWith("java.util.ImmutableCollections$")
                && (value instanceof Collection || value instanceof Map);
    }

    private static boolean isOwnEnum(Object value) {
        return value instanceof Enum<?> && value.getClass().getClassLoader() instanceof SubmissionLoader;
    }

    private static List<Field> instanceFields(Class<?> ofAnEnum) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = ofAnEnum; type != Enum.class; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
        }
        return fields;
    }
}
