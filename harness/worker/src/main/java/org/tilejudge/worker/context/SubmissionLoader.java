package org.tilejudge.worker.context;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.InputStream;
import java.net.URL;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.steps.IdentityHashes;
import org.tilejudge.worker.steps.StepCounter;
import org.tilejudge.worker.wire.SubmissionCode;
import org.tilejudge.worker.wire.TestCode;

/**
 * Shows a submission its own classes and resources, the API, the gate and the JDK, and nothing else of ours.
 *
 * <p>The verifier may load a JDK class that is never used, so all of them load; the guard has trapped the calls.
 */
public final class SubmissionLoader extends ClassLoader {

    /** Marks the submission's frames in stack traces. */
    public static final String NAME = "submission";

    private static final Set<String> SHARED_PACKAGES = Set.of(
            "org.tilejudge.api",
            "org.tilejudge.worker.gate",
            "org.tilejudge.worker.steps",
            "org.tilejudge.worker.allocation");
    private static final String SERVICES = "META-INF/services/";

    private static final Pattern UP = Pattern.compile("/[^/]+/\\.\\./");

    private final SubmissionCode code;
    private final StaticFields statics = new StaticFields();

    SubmissionLoader(SubmissionCode code) {
        super(NAME, getPlatformClassLoader());
        this.code = code;

        // A test that checks with the assert statement must not pass for nothing.
        tests().classes().keySet().forEach(name -> setClassAssertionStatus(name, true));
    }

    /** Returns what its classes have reported of their static fields. */
    public StaticFields statics() {
        return statics;
    }

    /** Returns the unit tests that it also loads. */
    public TestCode tests() {
        return code.tests();
    }

    /**
     * Returns the loader that the submission is given. Under unit tests, this one has their resources in place of its
     * own.
     */
    public ClassLoader forSubmission() {
        return !hasTests()
                ? this
                : new ClassLoader(null) {
                    @Override
                    public @Nullable URL getResource(String name) {
                        return ownResource(name);
                    }
                };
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
        if (owns(name) || tests().classes().containsKey(name)) {
            synchronized (getClassLoadingLock(name)) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : define(name);
            }
        }
        boolean shared = SHARED_PACKAGES.contains(name.substring(0, Math.max(0, name.lastIndexOf('.'))))
                || (hasTests() && TestCode.isFramework(name));
        return (shared ? SubmissionLoader.class.getClassLoader() : getParent()).loadClass(name);
    }

    @Override
    public @Nullable URL getResource(String name) {
        if (hasTests()) {
            String path = nearest(name, tests().resources());
            return path == null
                    ? null
                    : inMemory(name, requireNonNull(tests().resources().get(path)));
        }
        // The judge has chosen among the registered classes, or found one that wasn't registered.
        return name.startsWith(SERVICES)
                ? inMemory(name, ByteBuffer.wrap(code.entry().getBytes(UTF_8)))
                : ownResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) {
        URL url = getResource(name);
        return Collections.enumeration(url == null ? List.of() : List.of(url));
    }

    private Class<?> define(String name) {
        ByteBuffer bytes = (owns(name) ? code.classes() : tests().classes()).get(name);
        Class<?> defined = defineClass(name, requireNonNull(bytes).duplicate(), null);
        // Otherwise uncounted code could give the class a random identity hash first.
        IdentityHashes.assignHash(defined);
        return defined;
    }

    private boolean hasTests() {
        return !tests().classes().isEmpty();
    }

    /** A resource lies in the test's folder too, so its URL's path can be opened as a file. */
    private @Nullable URL ownResource(String name) {
        // The path's length differs between machines.
        StepCounter.pause();
        String file = nearest(name, code.resources());
        String path = file != null ? file : nearest(name + "/", code.resources());
        URL url = path == null
                ? null
                : FileUrl.of(
                        FileUrl.uri(
                                null,
                                RunContext.current().folder().fileOf(path),
                                ("/" + path).endsWith("/") ? "/" : ""),
                        () -> open(path));
        StepCounter.resume();
        return url;
    }

    private InputStream open(String resource) {
        StepCounter.pause();
        InputStream content = new BufferInput(RunContext.current().folder().read(resource));
        StepCounter.resume();
        return content;
    }

    private static URL inMemory(String name, ByteBuffer content) {
        return FileUrl.of(FileUrl.uri(null, new File("/", name), ""), () -> new BufferInput(content));
    }

    private static @Nullable String nearest(String name, Map<String, ByteBuffer> resources) {
        // We can't know which folder the student's IDE used as the class path's root, so any may be.
        String plain = ("/" + name).replace("/./", "/");
        while (UP.matcher(plain).find()) {
            plain = UP.matcher(plain).replaceFirst("/");
        }
        String nearest = null;
        for (String path : resources.keySet()) {
            if (("/" + path).endsWith(plain) && (nearest == null || path.length() < nearest.length())) {
                nearest = path;
            }
        }
        return nearest;
    }
}
