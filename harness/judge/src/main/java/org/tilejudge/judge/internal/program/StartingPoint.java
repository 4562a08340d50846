package org.tilejudge.judge.internal.program;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tilejudge.support.JavaSource;

/**
 * A top-level type that looks, in its source, as if it or a class within it could be run.
 *
 * @param code its own, without comments and literals
 */
record StartingPoint(String path, String code, Candidate candidate) {
    private static final Pattern SUPERTYPES = Pattern.compile("\\b(?:extends|implements)\\s[^{;(]*+");

    private record Type(String path, String name, String code, Set<String> supertypes) {}

    /** Returns all among these sources, the likeliest first. */
    static List<StartingPoint> in(SourceSet sources, MetaInfFiles metaInf, EntryPoint.Wanted wanted) {
        List<Type> types = types(sources);
        List<StartingPoint> all = new ArrayList<>();
        for (EntryPoint.Kind kind : wanted.kinds()) {
            List<Type> direct = types.stream()
                    .filter(type -> kind == EntryPoint.Kind.PROGRAM
                            ? JavaSource.hasMain(type.code) || isNamedAsAProgram(type, metaInf)
                            : implementsDirectly(type, kind.service(), types, sources))
                    .toList();
            withSubtypes(direct, types)
                    .forEach(type -> all.add(new StartingPoint(
                            type.path, type.code, Candidate.atBest(new EntryPoint(kind, type.name), metaInf, wanted))));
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
        return new JavaSource(SUPERTYPES
                        .matcher(code)
                        .results()
                        .map(MatchResult::group)
                        .collect(joining(" ")))
                .words();
    }

    private static boolean isNamedAsAProgram(Type type, MetaInfFiles metaInf) {
        return ClassNames.simple(type.name).equals("Main")
                || metaInf.mainClasses().contains(type.name);
    }

    /** Students have interfaces of their own with the names of ours. */
    private static boolean implementsDirectly(Type type, Class<?> service, List<Type> all, SourceSet sources) {
        return type.supertypes.contains(service.getSimpleName())
                && (sources.outline(type.path).code().contains(service.getPackageName())
                        || all.stream()
                                .map(Type::name)
                                .noneMatch(name -> !name.equals(service.getName())
                                        && ClassNames.simple(name).equals(service.getSimpleName())));
    }

    private static List<Type> withSubtypes(List<Type> direct, List<Type> all) {
        List<Type> found = new ArrayList<>(direct);
        List<Type> others = new ArrayList<>(all);
        others.removeAll(direct);
        for (int next = 0; next < found.size(); next++) {
            String parent = ClassNames.simple(found.get(next).name);
            List<Type> children = others.stream()
                    .filter(type -> type.supertypes.contains(parent))
                    .toList();
            found.addAll(children);
            others.removeAll(children);
        }
        return found;
    }
}
