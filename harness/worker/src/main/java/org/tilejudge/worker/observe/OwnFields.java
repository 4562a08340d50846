package org.tilejudge.worker.observe;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.context.SubmissionLoader;

/** The fields of the submission's own classes. Nobody else's are read. */
final class OwnFields {

    private static final Pattern OF_A_TILE = Pattern.compile("(?i)val(ue)?|num(ber)?|n|id|label|tile|face");

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> own = type; isOwn(own); own = own.getSuperclass()) {
                for (Field field : own.getDeclaredFields()) {
                    // The compiler's own lead to an enclosing object, which is no part of a node.
                    if (!field.isSynthetic() && field.trySetAccessible()) {
                        fields.add(field);
                    }
                }
            }
            return List.copyOf(fields);
        }
    };

    private OwnFields() {}

    static boolean isOwn(@Nullable Class<?> type) {
        return type != null && type.getClassLoader() instanceof SubmissionLoader && !type.isArray();
    }

    /** Returns an object's fields, or the static fields of the class that it stands for. */
    static List<Field> of(Object holder) {
        List<Field> fields = new ArrayList<>();
        for (Field field : FIELDS.get(holder instanceof Class<?> type ? type : holder.getClass())) {
            if (Modifier.isStatic(field.getModifiers()) == holder instanceof Class) {
                fields.add(field);
            }
        }
        return fields;
    }

    static @Nullable Object value(Field field, Object holder) {
        try {
            return field.get(holder);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the number or the text in an object that stands for one tile. */
    static @Nullable Object onlyValue(Object tile) {
        List<Field> fields = of(tile);
        for (Field field : fields) {
            boolean isPlain = field.getType().isPrimitive()
                    || field.getType() == String.class
                    || field.getType() == Integer.class;
            if (isPlain
                    && (fields.size() == 1 || OF_A_TILE.matcher(field.getName()).matches())) {
                return value(field, tile);
            }
        }
        return null;
    }
}
