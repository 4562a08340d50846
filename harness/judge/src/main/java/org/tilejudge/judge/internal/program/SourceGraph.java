package org.tilejudge.judge.internal.program;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tilejudge.support.JavaSource;

/**
 * Which sources need which, going by the names in them. It errs towards needing: were a student's broken {@code Stack}
 * left out, the JDK's might take its place.
 */
final class SourceGraph {
    private final SourceSet sources;
    private final Map<String, List<Declaration>> bySimpleName = new HashMap<>();
    private final Set<String> inUnknownPackage = new HashSet<>();
    private final Map<String, List<String>> needs = new HashMap<>();

    private record Declaration(String type, String path) {}

    SourceGraph(SourceSet sources) {
        this.sources = sources;
        for (String path : sources.texts().keySet()) {
            JavaSource source = sources.outline(path);
            if (source.packagePrefix().isEmpty() && source.words().contains("package")) {
                inUnknownPackage.add(path);
            }
            Set<String> types = new HashSet<>(sources.declarations(path).keySet());
            // A file's own name counts too, since a stray brace can hide what it declares.
            types.add(sources.namesake(path));
            types.forEach(type -> bySimpleName
                    .computeIfAbsent(simple(type), first -> new ArrayList<>())
                    .add(new Declaration(type, path)));
        }
    }

    boolean declares(String simpleName) {
        return bySimpleName.containsKey(simpleName);
    }

    /** Returns the files that declare any of these simple names, and all that those lead to. */
    SourceSet neededFor(Set<String> simpleNames) {
        return reachedFrom(simpleNames.stream()
                .flatMap(name -> declaring(name).stream())
                .map(Declaration::path)
                .toList());
    }

    /** Returns the files that declare the top-level type with this full name, and all that those lead to. */
    SourceSet neededForType(String type) {
        return reachedFrom(declaring(simple(type)).stream()
                .filter(each -> each.type.equals(type))
                .map(Declaration::path)
                .toList());
    }

    private SourceSet reachedFrom(Collection<String> paths) {
        Set<String> reached = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(paths);
        while (!waiting.isEmpty()) {
            String path = waiting.remove();
            if (reached.add(path)) {
                waiting.addAll(needs.computeIfAbsent(path, this::directNeeds));
            }
        }
        return sources.only(reached::contains);
    }

    private List<String> directNeeds(String path) {
        JavaSource written = sources.outline(path);
        Set<String> words = new JavaSource(written.withoutImports(written.unusedImports())).words();
        String prefix = written.packagePrefix();
        // A file's own types hide their copies. In the unnamed package, no name reaches a type that an import hides.
        Set<String> hidden = new HashSet<>(sources.declarations(path).keySet());
        if (prefix.isEmpty()) {
            written.imports().stream()
                    .filter(imported -> imported.name().contains("."))
                    .forEach(imported -> imported.singleType().ifPresent(hidden::add));
        }
        return words.stream()
                .flatMap(word -> declaring(word).stream())
                .filter(each -> !hidden.contains(each.type) && isVisible(each, prefix, words))
                .map(Declaration::path)
                .toList();
    }

    /** A file sees its own package and those that it names. One whose package line is broken may be in any. */
    private boolean isVisible(Declaration declared, String fromPrefix, Set<String> words) {
        String prefix = declared.type.substring(0, declared.type.lastIndexOf('.') + 1);
        return prefix.equals(fromPrefix)
                || (prefix.isEmpty()
                        ? inUnknownPackage.contains(declared.path)
                        : words.containsAll(List.of(prefix.split("\\."))));
    }

    private List<Declaration> declaring(String simpleName) {
        return bySimpleName.getOrDefault(simpleName, List.of());
    }

    private static String simple(String type) {
        return type.substring(type.lastIndexOf('.') + 1);
    }
}
