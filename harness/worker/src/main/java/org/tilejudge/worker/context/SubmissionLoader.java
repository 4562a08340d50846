package org.tilejudge.worker.context;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.net.URL;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.steps.IdentityHashes;
import org.tilejudge.worker.wire.SubmissionCode;

/**
 * Shows a submission its own classes and resources, the API, the gate and the JDK, and nothing else of ours.
 *
 * <p>The verifier may load a JDK class that is never used, so all of them load; the guard has trapped the calls.
 */
public final class SubmissionLoader extends ClassLoader {

    /** Marks the submission's frames in stack traces. */
    public static final String NAME = "submission";

    private static final Set<String> SHARED_PACKAGES =
            Set.of("org.tilejudge.api", "org.tilejudge.worker.gate", "org.tilejudge.worker.steps");
    private static final String SERVICES = "META-INF/services/";

    private static final Pattern UP = Pattern.compile("/[^/]+/\\.\\./");

    private final SubmissionCode code;

    SubmissionLoader(SubmissionCode code) {
        super(NAME, getPlatformClassLoader());
        this.code = code;
    }

    /** Returns the binary name of the class to run. */
    public String entry() {
        return code.entry();
    }

    /** Tells whether the submission has a class of this binary name. */
    public boolean owns(String name) {
        return code.classes().containsKey(name);
    }

    /** The submission's classes come before the JDK's, which is the order in which the guard resolved them. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (owns(name)) {
            synchronized (getClassLoadingLock(name)) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : define(name);
            }
        }
        boolean shared = SHARED_PACKAGES.contains(name.substring(0, Math.max(0, name.lastIndexOf('.'))));
        return (shared ? SubmissionLoader.class.getClassLoader() : getParent()).loadClass(name);
    }

    @Override
    public @Nullable URL getResource(String name) {
        ByteBuffer content = resource(name);
        return content == null ? null : MemoryUrl.of(name, content);
    }

    @Override
    public Enumeration<URL> getResources(String name) {
        URL url = getResource(name);
        return Collections.enumeration(url == null ? List.of() : List.of(url));
    }

    private Class<?> define(String name) {
        Class<?> defined =
                defineClass(name, requireNonNull(code.classes().get(name)).duplicate(), null);
        // Otherwise uncounted code could give the class a random identity hash first.
        IdentityHashes.assignHash(defined);
        return defined;
    }

    private @Nullable ByteBuffer resource(String name) {
        if (name.startsWith(SERVICES)) {
            // The judge has chosen among the registered classes, or found one that wasn't registered.
            return ByteBuffer.wrap(code.entry().getBytes(UTF_8));
        }
        // We can't know which folder the student's IDE used as the class path's root, so any may be.
        String plain = ("/" + name).replace("/./", "/");
        while (UP.matcher(plain).find()) {
            plain = UP.matcher(plain).replaceFirst("/");
        }
        String nearest = null;
        for (String path : code.resources().keySet()) {
            if (("/" + path).endsWith(plain) && (nearest == null || path.length() < nearest.length())) {
                nearest = path;
            }
        }
        return nearest == null ? null : code.resources().get(nearest);
    }
}
