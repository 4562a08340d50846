package org.tilejudge.worker.gate;

import java.io.InputStream;
import java.net.URL;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.context.RunContext;

/** Replaces the methods that return a class loader or a resource, so that they give only the submission's own. */
public final class Resources {

    private Resources() {}

    /** For {@code ClassLoader.getSystemClassLoader}. */
    public static ClassLoader getSystemClassLoader() {
        return RunContext.current().loader().forSubmission();
    }

    /** For {@code Class.getClassLoader}. */
    public static ClassLoader getClassLoader(Class<?> type) {
        return getSystemClassLoader();
    }

    /** For {@code Thread.getContextClassLoader}. */
    public static ClassLoader getContextClassLoader(Thread thread) {
        return getSystemClassLoader();
    }

    /** For {@code ClassLoader.getSystemResource}. */
    public static @Nullable URL getSystemResource(String name) {
        return getSystemClassLoader().getResource(name);
    }

    /** For {@code ClassLoader.getSystemResourceAsStream}. */
    public static @Nullable InputStream getSystemResourceAsStream(String name) {
        return getSystemClassLoader().getResourceAsStream(name);
    }

    /** For {@code Class.getResource}. */
    public static @Nullable URL getResource(Class<?> type, String name) {
        return getSystemResource(absolute(type, name));
    }

    /** For {@code Class.getResourceAsStream}. */
    public static @Nullable InputStream getResourceAsStream(Class<?> type, String name) {
        return getSystemResourceAsStream(absolute(type, name));
    }

    private static String absolute(Class<?> type, String name) {
        if (name.startsWith("/")) {
            return name.substring(1);
        }
        return type.getPackageName().isEmpty() ? name : type.getPackageName().replace('.', '/') + "/" + name;
    }
}
