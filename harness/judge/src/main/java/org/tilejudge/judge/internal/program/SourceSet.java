package org.tilejudge.judge.internal.program;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.tilejudge.support.JavaSource;
import org.tilejudge.worker.wire.Sources;

/** Sources by path, with the types that each declares and the names that it uses. */
final class SourceSet {
    private final Map<String, String> texts;
    private final Map<String, JavaSource> outlines = new HashMap<>();

    SourceSet(Map<String, String> texts) {
        this.texts = texts;
    }

    Map<String, String> texts() {
        return texts;
    }

    /** Returns the full names of the top-level types. */
    Set<String> types() {
        return texts.keySet().stream()
                .flatMap(path -> declarations(path).keySet().stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns the code of a file's top-level types, by their full names. */
    Map<String, String> declarations(String path) {
        JavaSource source = outline(path);
        return CompactSource.is(source)
                ? Map.of(CompactSource.className(path, source), source.code())
                : source.declarations();
    }

    /** Returns the full name of the type that a file is named for, whether or not it declares that. */
    String namesake(String path) {
        return outline(path).packagePrefix() + FilenameUtils.getBaseName(path);
    }

    /** Tells whether a file is a copy of the API or the rules, which the compiler leaves out. */
    boolean isOurs(String path) {
        return Sources.isCopiedPackage(outline(path).packagePrefix());
    }

    Set<String> words() {
        return texts.keySet().stream()
                .flatMap(path -> outline(path).words().stream())
                .collect(toSet());
    }

    /** Returns these and more, whose paths get a prefix. */
    SourceSet and(String prefix, Map<String, String> more) {
        Map<String, String> all = new TreeMap<>(texts);
        more.forEach((path, text) -> all.put(prefix + path, text));
        return more.isEmpty() ? this : new SourceSet(all);
    }

    /** Returns these without the types that have these full names. */
    SourceSet without(Set<String> types) {
        if (types.isEmpty()) {
            return this;
        }
        Map<String, String> left = new TreeMap<>();
        texts.forEach((path, text) -> {
            List<String> own = outline(path).types();
            if (own.isEmpty() || !types.containsAll(own)) {
                left.put(
                        path,
                        Collections.disjoint(own, types) ? text : outline(path).without(types));
            }
        });
        return new SourceSet(left);
    }

    /** Returns those with some paths. */
    SourceSet only(Predicate<String> paths) {
        Map<String, String> some = new TreeMap<>(texts);
        some.keySet().removeIf(paths.negate());
        if (some.size() == texts.size()) {
            return this;
        }
        SourceSet only = new SourceSet(some);
        only.outlines.putAll(outlines);
        return only;
    }

    /**
     * An IDE may have added a package line. A package whose type is wanted in another, and only there, moves as a
     * whole.
     */
    SourceSet inPackagesOf(Set<String> wanted) {
        Set<String> own = types();
        Map<String, String> moves = new HashMap<>();
        for (String name : wanted) {
            List<String> namesakes = ClassNames.fitting(ClassNames.simple(name), List.copyOf(own));
            if (!own.contains(name) && namesakes.size() == 1) {
                moves.put(prefixOf(namesakes.get(0)), prefixOf(name));
            }
        }
        Map<String, String> moved = new TreeMap<>();
        texts.forEach((path, text) -> {
            String target = moves.get(outline(path).packagePrefix());
            moved.put(path, target == null ? text : outline(path).movedTo(target));
        });
        return moves.isEmpty() ? this : new SourceSet(moved);
    }

    private static String prefixOf(String name) {
        return name.substring(0, name.lastIndexOf('.') + 1);
    }

    JavaSource outline(String path) {
        return outlines.computeIfAbsent(path, first -> new JavaSource(requireNonNull(texts.get(path))));
    }
}
