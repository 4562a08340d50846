package org.tilejudge.judge.internal.bytecode;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * The instructor's libraries. A class is guarded when a submission first needs it, and then serves all. Thread-safe.
 */
public final class GuardedLibrary {
    private final CompiledClasses classes;
    private final Map<String, ByteBuffer> byName;
    private final Map<String, ByteBuffer> resources;
    private final Map<String, CompiledClasses.Guarded> guarded = new HashMap<>();

    /** Reads class files by binary name, and other files by path. */
    public GuardedLibrary(Map<String, ByteBuffer> classFiles, Map<String, ByteBuffer> resources)
            throws UnusableClassException {
        this.classes = new CompiledClasses(classFiles);
        this.byName = Collections.unmodifiableMap(classes.byName());
        this.resources = resources;
    }

    /** Returns the class files as they were compiled, by binary name. */
    public Map<String, ByteBuffer> byName() {
        return byName;
    }

    /** Returns the other files, by path. */
    public Map<String, ByteBuffer> resources() {
        return resources;
    }

    /** Reads a submission's classes as they stand beside these, less any that have the name of one. */
    public CompiledClasses beside(Map<String, ByteBuffer> classFiles) throws UnusableClassException {
        return new CompiledClasses(classFiles, classes);
    }

    /** Returns the guarded classes that these names lead to, for a submission that stands {@link #beside} them. */
    public synchronized CompiledClasses.Guarded neededFor(Set<String> names, CompiledClasses submission)
            throws UnusableClassException {
        Map<String, ByteBuffer> needed = ClassFiles.reachable(names, byName);
        // Where the submission has a class that they use, what they may call depends on what that extends.
        if (!Collections.disjoint(
                ClassFiles.namesIn(needed), submission.byName().keySet())) {
            return new CompiledClasses(needed, submission.surroundingsOf(needed.keySet())).guard("");
        }
        CompiledClasses.Guarded all = CompiledClasses.Guarded.NONE;
        for (String name : needed.keySet()) {
            if (!guarded.containsKey(name)) {
                guarded.put(name, classes.only(name::equals).guard(""));
            }
            all = all.and(requireNonNull(guarded.get(name)));
        }
        return all;
    }
}
