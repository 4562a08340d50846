package org.tilejudge.judge.internal.program;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.tilejudge.support.JavaSource;

/**
 * A top-level type that looks, in its source, as if it or a class within it could be run.
 *
 * @param code its own, without comments and literals
 */
record StartingPoint(String path, String code, Candidate candidate) {
    private static final Pattern HEADER = Pattern.compile("\\b(?:class|enum|interface|record)\\s++[^\\s{;]++([^{;]*+)");

    private record Type(String path, String name, String code, Set<String> supertypes) {}

    /** Returns all among these sources, the likeliest first. */
    static List<StartingPoint> in(SourceSet sources, MetaInfFiles metaInf, EntryPoint.Wanted wanted) {
        List<Type> types = types(sources);
        List<StartingPoint> all = new ArrayList<>();
        for (EntryPoint.Kind kind : wanted.kinds()) {
            Set<String> listed = metaInf.listed(kind);
            List<Type> direct = kind == EntryPoint.Kind.PROGRAM
                    ? programs(types, listed)
                    : implementing(kind.service(), types, sources);
            withSubtypes(direct, types)
                    .forEach(type -> all.add(new StartingPoint(
                            type.path, type.code, Candidate.atBest(new EntryPoint(kind, type.name), listed, wanted))));
        }
        all.sort(Comparator.comparing(StartingPoint::candidate, Candidate.LIKELIEST_FIRST));
        return all;
    }

    String type() {
        return candidate.entry().name();
    }

    boolean isProvided() {
        return path.startsWith(SubmissionCompiler.PROVIDED);
    }

    private static List<Type> types(SourceSet sources) {
        List<Type> types = new ArrayList<>();
        for (String path : sources.texts().keySet()) {
            Map<String, String> declared = new TreeMap<>(sources.declarations(path));
            String code = sources.outline(path).code();
            // A stray brace or a misspelt keyword hides the class, or puts its main outside it.
            if (declared.isEmpty()
                    || (JavaSource.hasMain(code) && declared.values().stream().noneMatch(JavaSource::hasMain))) {
                declared.put(sources.namesake(path), code);
            }
            declared.forEach((name, own) -> types.add(new Type(path, name, own, supertypes(own))));
        }
        return types;
    }

    private static Set<String> supertypes(String code) {
        return new JavaSource(HEADER.matcher(code)
                        .results()
                        .map(header -> header.group(1))
                        .collect(joining(" ")))
                .words();
    }

    /** Its name can tell of a program whose {@code main} is misspelt or unwritten. */
    private static List<Type> programs(List<Type> all, Set<String> listed) {
        return all.stream()
                .filter(type -> JavaSource.hasMain(type.code)
                        || listed.contains(type.name)
                        || ClassNames.simple(type.name).equals("Main"))
                .toList();
    }

    /** Students have interfaces of their own with the names of ours. */
    private static List<Type> implementing(Class<?> service, List<Type> all, SourceSet sources) {
        String name = service.getSimpleName();
        boolean hasItsOwn =
                all.stream().anyMatch(type -> ClassNames.simple(type.name).equals(name) && !sources.isOurs(type.path));
        Set<String> files = sources.only(
                        path -> !hasItsOwn || sources.outline(path).code().contains(service.getPackageName()))
                .texts()
                .keySet();
        return all.stream()
                .filter(type -> type.supertypes.contains(name) && files.contains(type.path))
                .toList();
    }

    private static Set<Type> withSubtypes(List<Type> direct, List<Type> all) {
        Map<String, List<Type>> subtypes = new HashMap<>();
        all.forEach(type -> type.supertypes.forEach(parent ->
                subtypes.computeIfAbsent(parent, first -> new ArrayList<>()).add(type)));
        Set<Type> found = new LinkedHashSet<>();
        Deque<Type> waiting = new ArrayDeque<>(direct);
        while (!waiting.isEmpty()) {
            Type type = waiting.remove();
            found.add(type);
            waiting.addAll(requireNonNullElse(subtypes.remove(ClassNames.simple(type.name)), List.of()));
        }
        return found;
    }
}
