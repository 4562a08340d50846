package org.tilejudge.judge.internal.program;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tilejudge.judge.Library;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.bytecode.ClassFiles;
import org.tilejudge.judge.internal.bytecode.GuardedLibrary;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.JavaSource;
import org.tilejudge.worker.wire.Compilation;

/**
 * Compiles a submission with what is provided. If it has errors, a job still gets the code that it needs, if that has
 * none.
 */
final class SubmissionCompiler {
    /** Where the provided sources lie, in the compiler's errors. */
    static final String PROVIDED = "provided/";

    private final Submission submission;
    private final ProvidedCode provided;
    private final GuardedLibrary library;
    private final CompileBudget budget;
    private final Map<String, ByteBuffer> classFiles = new TreeMap<>();
    private final List<Library> ownJars = new ArrayList<>();

    /**
     * The outcome of compiling everything.
     *
     * @param sources all but the spare copies
     * @param remarks what was left out before that
     */
    record Whole(SourceSet sources, Compiled compiled, List<Message> remarks) {
        /** Returns the files that are known to keep it from compiling. */
        Set<String> faulty() {
            Set<String> faulty = compiled.failing();
            faulty.addAll(new Copies(sources).files());
            return faulty;
        }
    }

    SubmissionCompiler(Submission submission, ProvidedCode provided, GuardedLibrary library, Javac javac) {
        this.submission = submission;
        this.provided = provided;
        this.library = library;
        this.budget = new CompileBudget(javac, CompileBudget.USUAL);
        submission.files().forEach((path, content) -> {
            if (path.endsWith(".class") && submission.sources().isEmpty()) {
                classFiles.put(path, content);
            } else if (path.endsWith(".jar")) {
                ownJars.add(new Library(path, content));
            }
        });
    }

    /**
     * Compiles it.
     *
     * @param wanted full names of classes that the job calls, into whose packages its own are moved if need be
     * @param roots simple names from which all that the job needs is reached; none if it may need anything
     */
    Compiled compile(Set<String> wanted, Set<String> roots) throws IOException, UnusableClassException {
        Whole whole = whole(wanted);
        return whole.compiled.hasErrors() && !roots.isEmpty() ? neededFor(roots, whole) : whole.compiled;
    }

    /** Compiles all of it, with its classes in the packages of these. */
    Whole whole(Set<String> wanted) throws IOException, UnusableClassException {
        Set<String> taken = new HashSet<>(new SourceSet(provided.sources()).types());
        taken.addAll(library.byName().keySet());
        SourceSet own = new SourceSet(submission.sources());
        Set<String> scraps = EditorScraps.among(own);
        own = own.only(path -> !scraps.contains(path));
        SourceSet all = (wanted.isEmpty() ? own : own.inPackagesOf(wanted))
                .without(taken)
                .and(PROVIDED, provided.sources());
        List<Message> remarks = new ArrayList<>(Remarks.listing(
                "program.left-out.scraps",
                Stream.concat(scraps.stream(), EditorScraps.backups(submission).stream())
                        .toList()));
        Compiled first = attempt(all.texts());
        if (!first.hasErrors()) {
            return new Whole(all, first.remarking(remarks), remarks);
        }
        Set<String> spare = new Copies(all).spare();
        remarks.addAll(Remarks.listing("program.left-out.copies", spare));
        SourceSet single = all.only(path -> !spare.contains(path));
        return new Whole(single, repaired(single).remarking(remarks), remarks);
    }

    /** Compiles what these simple names lead to, where the whole has errors. */
    Compiled neededFor(Set<String> roots, Whole whole) throws IOException, UnusableClassException {
        SourceSet needed = new SourceGraph(whole.sources).neededFor(roots);
        return needed.texts().isEmpty() && !Collections.disjoint(whole.sources.words(), roots)
                ? whole.compiled
                : part(needed, whole);
    }

    /**
     * Compiles some of the sources, where the whole has errors.
     *
     * @throws InputException if two of them declare one class
     */
    Compiled part(SourceSet needed, Whole whole) throws IOException, UnusableClassException {
        new Copies(needed).refuseAny();
        if (needed.texts().size() == whole.sources.texts().size()) {
            return whole.compiled;
        }
        Set<String> broken = whole.faulty();
        broken.removeAll(needed.texts().keySet());
        return repaired(needed)
                .partial()
                .remarking(whole.remarks)
                .remarking(Remarks.listing("program.left-out", broken));
    }

    /** Tells the provided classes from the submission's own, by binary name. */
    Predicate<String> isProvided() {
        Set<String> types = new SourceSet(provided.sources()).types();
        return name -> types.contains(ClassFiles.outermost(name));
    }

    private Compiled repaired(SourceSet sources) throws IOException, UnusableClassException {
        SourceRepairs repairs = new SourceRepairs(sources.texts());
        Compiled compiled = attempt(sources.texts());
        while (repairs.mend(compiled.compilation().errors())) {
            compiled = attempt(repairs.texts());
        }
        return compiled.failingWith(repairs.describe(compiled.compilation().errors()))
                .remarking(repairs.remarks());
    }

    private Compiled attempt(Map<String, String> sources) throws IOException, UnusableClassException {
        Compiled plain = against(sources, Map.of());
        if (!plain.hasErrors() || ownJars.isEmpty()) {
            return plain;
        }
        try {
            return against(sources, library.beside(Libraries.classes(ownJars)).byName());
        } catch (InputException | UnusableClassException unusable) {
            return plain;
        }
    }

    private Compiled against(Map<String, String> sources, Map<String, ByteBuffer> fromJars)
            throws IOException, UnusableClassException {
        Map<String, ByteBuffer> classes = library.beside(classFiles).byName();
        Map<String, ByteBuffer> classPath = new TreeMap<>(library.byName());
        classPath.putAll(fromJars);
        classPath.putAll(classes);
        Compilation compiled = sources.isEmpty()
                ? new Compilation(Map.of(), List.of(), List.of())
                : budget.compile(sources, classPath);
        classes.putAll(compiled.classes());
        return new Compiled(
                new Compilation(classes, compiled.errors(), compiled.tests()),
                sources,
                classPath,
                fromJars,
                false,
                CompilerErrors.describe(compiled.errors(), sources),
                Stream.of(
                                Remarks.listing("judge.unit-tests-left-out", compiled.tests()),
                                Remarks.listing(Compiled.EDITED, editedCopies()),
                                Remarks.listing("program.garbled", garbled(sources)))
                        .flatMap(List::stream)
                        .toList());
    }

    /** Bytes of another encoding compile within a string, and spoil what is printed. */
    private static List<String> garbled(Map<String, String> sources) {
        return sources.entrySet().stream()
                .filter(file -> file.getValue().indexOf('\uFFFD') >= 0
                        && new JavaSource(file.getValue()).withoutLayout().indexOf('\uFFFD') >= 0)
                .map(Map.Entry::getKey)
                .toList();
    }

    private List<String> editedCopies() {
        List<JavaSource> given =
                provided.sources().values().stream().map(JavaSource::new).toList();
        return given.isEmpty()
                ? List.of()
                : submission.sources().entrySet().stream()
                        .filter(file -> {
                            JavaSource own = new JavaSource(file.getValue());
                            return given.stream()
                                    .anyMatch(each -> !Collections.disjoint(each.types(), own.types())
                                            && !each.bareCode().equals(own.bareCode()));
                        })
                        .map(Map.Entry::getKey)
                        .toList();
    }
}
