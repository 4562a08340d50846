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
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Compilation;

/**
 * Compiles a submission with what is provided. If it has errors, a job still gets the code that it needs, if that has
 * none.
 */
final class SubmissionCompiler {
    /** Where the provided sources lie, in the compiler's errors. */
    static final String PROVIDED = "provided/";

    private static final String EDITED = "program.provided.edited";
    private static final int MOST_LISTED_CHARS = 200;

    private final Submission submission;
    private final ProvidedCode provided;
    private final GuardedLibrary library;
    private final Javac javac;
    private final Map<String, ByteBuffer> classFiles = new TreeMap<>();
    private final List<Library> ownJars = new ArrayList<>();

    /**
     * What came of it.
     *
     * @param sources those that were compiled
     * @param classPath what they were compiled against
     * @param fromJars the classes of the submission's own jars, if it needs them
     * @param isPartial whether some of its sources were left out
     */
    record Compiled(
            Compilation compilation,
            Map<String, String> sources,
            Map<String, ByteBuffer> classPath,
            Map<String, ByteBuffer> fromJars,
            boolean isPartial,
            List<Message> remarks) {
        Compiled whole() throws CompileError {
            if (!compilation.errors().isEmpty()) {
                throw new CompileError(Message.join(
                        Message.Separator.LINES,
                        Stream.concat(
                                        Stream.of(CompilerErrors.describe(compilation.errors(), sources)),
                                        remarks.stream()
                                                .filter(remark -> remark.key().equals(EDITED)))
                                .toList()));
            }
            return this;
        }

        /** Returns these classes, and those that they need from the submission's jars. */
        Map<String, ByteBuffer> withJarsOf(Map<String, ByteBuffer> classes) {
            Map<String, ByteBuffer> all = new TreeMap<>(
                    fromJars.isEmpty() ? Map.of() : ClassFiles.reachable(ClassFiles.namesIn(classes), fromJars));
            all.putAll(classes);
            return all;
        }
    }

    SubmissionCompiler(Submission submission, ProvidedCode provided, GuardedLibrary library, Javac javac) {
        this.submission = submission;
        this.provided = provided;
        this.library = library;
        this.javac = javac;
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
        Set<String> taken = new HashSet<>(new SourceSet(provided.sources()).types());
        taken.addAll(library.byName().keySet());
        SourceSet own = new SourceSet(submission.sources());
        SourceSet all = (wanted.isEmpty() ? own : own.inPackagesOf(wanted))
                .without(taken)
                .and(PROVIDED, provided.sources());
        Compiled whole = attempt(all.texts());
        if (whole.compilation.errors().isEmpty() || roots.isEmpty()) {
            return whole;
        }
        Map<String, String> needed = all.neededFor(roots).texts();
        if (needed.size() == all.texts().size() || (needed.isEmpty() && !Collections.disjoint(all.words(), roots))) {
            return whole;
        }
        Compiled part = attempt(needed);
        List<String> broken = whole.compilation.errors().stream()
                .map(Compilation.JavacError::file)
                .filter(file -> !needed.containsKey(file))
                .distinct()
                .toList();
        List<Message> remarks = new ArrayList<>(part.remarks);
        remarks.addAll(remark("program.left-out", broken));
        return new Compiled(part.compilation, needed, part.classPath, part.fromJars, true, remarks);
    }

    /** Tells the provided classes from the submission's own, by binary name. */
    Predicate<String> isProvided() {
        Set<String> types = new SourceSet(provided.sources()).types();
        return name -> types.contains(ClassFiles.outermost(name));
    }

    private Compiled attempt(Map<String, String> sources) throws IOException, UnusableClassException {
        Compiled plain = against(sources, Map.of());
        if (plain.compilation.errors().isEmpty() || ownJars.isEmpty()) {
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
                : javac.compile(sources, Set.of(), classPath);
        classes.putAll(compiled.classes());
        return new Compiled(
                new Compilation(classes, compiled.errors(), compiled.tests()),
                sources,
                classPath,
                fromJars,
                false,
                Stream.of(remark("judge.unit-tests-left-out", compiled.tests()), remark(EDITED, editedCopies()))
                        .flatMap(List::stream)
                        .toList());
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

    private static List<Message> remark(String key, List<String> files) {
        return files.isEmpty()
                ? List.of()
                : List.of(Message.of(key, Texts.clip(String.join(", ", files), MOST_LISTED_CHARS)));
    }
}
