package org.tilejudge.worker.gate;

import java.io.InputStream;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.folder.WorkingDirectory;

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

    /** For {@code ClassLoader.getSystemResources}. */
    public static Enumeration<URL> getSystemResources(String name) {
        return getResources(getSystemClassLoader(), name);
    }

    /** For {@code ClassLoader.getResources}. */
    public static Enumeration<URL> getResources(ClassLoader loader, String name) {
        return Collections.enumeration(resources(loader, name).toList());
    }

    /** For {@code ClassLoader.resources}. */
    public static Stream<URL> resources(ClassLoader loader, String name) {
        return Stream.ofNullable(getSystemResource(name));
    }

    /** For {@code ResourceBundle.getBundle}. */
    public static ResourceBundle getBundle(String name) {
        return getBundle(name, Locale.getDefault());
    }

    /** For {@code ResourceBundle.getBundle}. */
    public static ResourceBundle getBundle(String name, Locale locale) {
        return ResourceBundle.getBundle(name, locale, getSystemClassLoader());
    }

    /** For {@code Class.getProtectionDomain}, by which programs find the folder that they lie in. */
    public static ProtectionDomain getProtectionDomain(Class<?> type) {
        URL folder = FileNames.toURL(FileNames.toURI(WorkingDirectory.PATH.toFile()));
        return new ProtectionDomain(new CodeSource(folder, (CodeSigner[]) null), null);
    }

    private static String absolute(Class<?> type, String name) {
        if (name.startsWith("/")) {
            return name.substring(1);
        }
        return type.getPackageName().isEmpty() ? name : type.getPackageName().replace('.', '/') + "/" + name;
    }
}
