package org.tilejudge.worker.gate;

import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.context.RunContext;

/** Replaces the methods that inspect the machine. They show this run's properties, and no environment. */
public final class SystemProperties {

    private SystemProperties() {}

    /** For {@code System.getProperties}. */
    public static Properties getProperties() {
        return RunContext.current().properties();
    }

    /** For {@code System.setProperties}. */
    public static void setProperties(@Nullable Properties properties) {
        if (properties != null) {
            Map<Object, Object> copy = Map.copyOf(properties);
            getProperties().clear();
            getProperties().putAll(copy);
        }
    }

    /** For {@code System.getProperty}. */
    public static @Nullable String getProperty(String key) {
        return getProperties().getProperty(key);
    }

    /** For {@code System.getProperty}. */
    public static String getProperty(String key, String otherwise) {
        return getProperties().getProperty(key, otherwise);
    }

    /** For {@code System.setProperty}. */
    public static @Nullable String setProperty(String key, String value) {
        return (String) getProperties().setProperty(key, value);
    }

    /** For {@code System.clearProperty}. */
    public static @Nullable String clearProperty(String key) {
        return (String) getProperties().remove(key);
    }

    /** For {@code Boolean.getBoolean}. */
    public static boolean getBoolean(String key) {
        return Boolean.parseBoolean(getProperty(key));
    }

    /** For {@code Integer.getInteger}. */
    public static @Nullable Integer getInteger(String key) {
        return getInteger(key, null);
    }

    /** For {@code Integer.getInteger}. */
    public static @Nullable Integer getInteger(String key, int otherwise) {
        return getInteger(key, Integer.valueOf(otherwise));
    }

    /** For {@code Integer.getInteger}. */
    public static @Nullable Integer getInteger(String key, @Nullable Integer otherwise) {
        return number(key, Integer::decode, otherwise);
    }

    /** For {@code Long.getLong}. */
    public static @Nullable Long getLong(String key) {
        return getLong(key, null);
    }

    /** For {@code Long.getLong}. */
    public static @Nullable Long getLong(String key, long otherwise) {
        return getLong(key, Long.valueOf(otherwise));
    }

    /** For {@code Long.getLong}. */
    public static @Nullable Long getLong(String key, @Nullable Long otherwise) {
        return number(key, Long::decode, otherwise);
    }

    private static <N> @Nullable N number(String key, Function<String, N> decode, @Nullable N otherwise) {
        try {
            return decode.apply(getProperty(key, ""));
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    /** For {@code System.getenv}. */
    public static Map<String, String> getenv() {
        return Map.of();
    }

    /** For {@code System.getenv}. */
    public static @Nullable String getenv(String name) {
        return null;
    }
}
