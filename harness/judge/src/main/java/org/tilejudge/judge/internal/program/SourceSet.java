package org.tilejudge.judge.internal.program;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tilejudge.support.JavaSource;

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
                .flatMap(path -> outline(path).types().stream())
                .collect(Collectors.toCollection(TreeSet::new));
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

    /** Returns the files that declare any of these simple names, and all that those lead to. */
    SourceSet neededFor(Set<String> simpleNames) {
        Map<String, List<String>> declaring = new HashMap<>();
        // A file's own name counts too, since a stray brace can hide what it declares.
        texts.keySet()
                .forEach(path -> Stream.concat(
                                outline(path).types().stream().map(ClassNames::simple),
                                Stream.of(FilenameUtils.getBaseName(path)))
                        .forEach(name -> declaring
                                .computeIfAbsent(name, first -> new ArrayList<>())
                                .add(path)));
        Map<String, String> needed = new TreeMap<>();
        Deque<String> waiting = new ArrayDeque<>(simpleNames);
        while (!waiting.isEmpty()) {
            for (String path : declaring.getOrDefault(waiting.remove(), List.of())) {
                if (needed.put(path, requireNonNull(texts.get(path))) == null) {
                    waiting.addAll(outline(path).words());
                }
            }
        }
        return new SourceSet(needed);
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

    private JavaSource outline(String path) {
        return outlines.computeIfAbsent(path, first -> new JavaSource(requireNonNull(texts.get(path))));
    }
}
