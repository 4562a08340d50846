package org.tilejudge.judge.internal.program;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.bytecode.CallCounter;
import org.tilejudge.judge.internal.bytecode.ClassFiles;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.judge.internal.bytecode.GuardedLibrary;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;
import org.tilejudge.support.JavaSource;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.SubmissionCode;
import org.tilejudge.worker.wire.TestCode;

/** Takes a submission and the instructor's unit tests to one {@link Program}. */
final class UnitProgramBuilder {
    private static final String CALLS = "org.tilejudge.kit.Calls";
    private static final int MOST_LISTED_CHARS = 600;

    private final Question.UnitTests asked;
    private final ProvidedCode provided;
    private final Toolchain tools;
    private final TestCompiler testCompiler;
    private final Set<String> words;

    /** The reference's classes, without those that are provided. */
    private final Map<String, ByteBuffer> reference = new TreeMap<>();

    private final TestCompiler.@Nullable Tests precompiled;

    UnitProgramBuilder(Question.UnitTests asked, ProvidedCode provided, Toolchain tools) throws IOException {
        this.asked = asked;
        this.provided = provided;
        this.tools = tools;
        this.testCompiler = new TestCompiler(tools.javac(), asked.tests().sources());
        this.words = new SourceSet(asked.tests().sources()).words();
        if (asked.reference().isEmpty()) {
            precompiled = null;
            return;
        }
        Map<String, ByteBuffer> classPath =
                new TreeMap<>(tools.library(provided, Map.of()).byName());
        reference.putAll(tools.compileReference(asked.reference(), provided, words));
        classPath.putAll(reference);
        precompiled = testCompiler.againstReference(classPath);
        Set<String> given = new SourceSet(provided.sources()).types();
        reference.keySet().removeIf(name -> given.contains(ClassFiles.outermost(name)));
    }

    Program build(Submission submission, Job.Tables tables) throws CompileError, IOException {
        Map<String, ByteBuffer> replacements = replacements(submission);
        Set<String> wanted = wanted(replacements);
        GuardedLibrary library = tools.library(provided, replacements);
        SubmissionCompiler compiler = new SubmissionCompiler(submission, provided, library, tools.javac());
        try {
            Set<String> roots = new HashSet<>(words);
            wanted.forEach(name -> roots.add(ClassNames.simple(name)));
            Compiled compiled = compiler.compile(
                            precompiled == null ? besideTheTests(submission) : packaged(wanted, replacements), roots)
                    .whole();
            Map<String, ByteBuffer> classes =
                    compiled.withJarsOf(compiled.compilation().classes());
            classes.keySet().removeIf(TestCode::isFramework);
            List<String> called = called(
                    wanted, library.beside(classes).only(compiler.isProvided().negate()), submission);
            TestCompiler.Tests tests = precompiled != null ? precompiled : againstSubmission(classes, library);
            Map<String, ByteBuffer> linked =
                    new TreeMap<>(ClassFiles.apartFrom(tests.classes().keySet(), classes));
            // The tests of other classes can still be found and run.
            wanted.forEach(name ->
                    linked.computeIfAbsent(name, absent -> ClassFiles.emptied(requireNonNull(reference.get(name)))));
            CompiledClasses all = library.beside(linked);
            CompiledClasses own = all.only(compiler.isProvided().negate());
            Map<String, ByteBuffer> readable = WorkerResources.readable(tables, own, submission, library);
            CompiledClasses.Guarded guarded = guard(all, tests, library);
            List<Message> remarks = new ArrayList<>(compiled.remarks());
            remarks.addAll(lacking(tests, all, wanted));
            return new Program(
                    new EntryPoint(EntryPoint.Kind.PROGRAM, String.join(", ", called)),
                    own,
                    compiled.isPartial(),
                    code(guarded, readable, tests),
                    guarded.needsOwnJvm(),
                    remarks);
        } catch (UnusableClassException e) {
            throw new CompileError(Message.reasonOf(e));
        }
    }

    /**
     * Returns the replaced classes, with the reference's helpers that they need and the submission has no class for.
     */
    private Map<String, ByteBuffer> replacements(Submission submission) {
        if (asked.replaced().isEmpty()) {
            return Map.of();
        }
        Set<String> named = asked.replaced().stream()
                .flatMap(name -> ClassNames.fitting(name, List.copyOf(reference.keySet())).stream())
                .collect(toSet());
        Set<String> students = new SourceSet(submission.sources())
                .types().stream().map(ClassNames::simple).collect(toSet());
        students.addAll(words);
        Map<String, ByteBuffer> available = new TreeMap<>(reference);
        available
                .keySet()
                .removeIf(name -> !named.contains(ClassFiles.outermost(name))
                        && students.contains(ClassNames.simple(ClassFiles.outermost(name))));
        return ClassFiles.reachable(named, available);
    }

    /** Returns the reference's classes that the submission must have, since the tests or the replacements use them. */
    private Set<String> wanted(Map<String, ByteBuffer> replacements) {
        Set<String> wanted = new TreeSet<>(precompiled == null ? Set.of() : ClassFiles.namesIn(precompiled.classes()));
        wanted.addAll(ClassFiles.namesIn(replacements));
        wanted.retainAll(reference.keySet());
        wanted.removeAll(replacements.keySet());
        return wanted;
    }

    private static Set<String> packaged(Set<String> wanted, Map<String, ByteBuffer> replacements) {
        return Stream.concat(wanted.stream(), replacements.keySet().stream())
                .map(ClassFiles::outermost)
                .collect(toSet());
    }

    /** Without a reference, a class that the tests name and don't import must be in their own package. */
    private Set<String> besideTheTests(Submission submission) {
        Collection<String> tests = asked.tests().sources().values();
        String prefix = new JavaSource(tests.iterator().next()).packagePrefix();
        return new SourceSet(submission.sources())
                .types().stream()
                        .filter(type -> words.contains(ClassNames.simple(type)))
                        .filter(type -> !type.contains(".")
                                || tests.stream()
                                        .noneMatch(text -> text.contains(type.substring(0, type.lastIndexOf('.')))))
                        .map(type -> prefix + ClassNames.simple(type))
                        .collect(toSet());
    }

    /** Returns the submission's classes that the tests call, and refuses one that has none. */
    private List<String> called(Set<String> wanted, CompiledClasses own, Submission submission) throws CompileError {
        List<String> called = own.byName().keySet().stream()
                .filter(name -> precompiled == null ? words.contains(ClassNames.simple(name)) : wanted.contains(name))
                .map(ClassFiles::outermost)
                .distinct()
                .toList();
        if (called.isEmpty() && !wanted.isEmpty()) {
            throw new CompileError(ClassNames.missing(
                            wanted.iterator().next(), List.copyOf(new SourceSet(submission.sources()).types()))
                    .reason());
        }
        return called.isEmpty() ? own.topLevel() : called;
    }

    private TestCompiler.Tests againstSubmission(Map<String, ByteBuffer> classes, GuardedLibrary library)
            throws CompileError, IOException {
        Map<String, ByteBuffer> classPath = new TreeMap<>(classes);
        classPath.putAll(library.byName());
        return testCompiler.againstSubmission(classPath);
    }

    private static CompiledClasses.Guarded guard(CompiledClasses all, TestCompiler.Tests tests, GuardedLibrary library)
            throws UnusableClassException {
        Set<String> used = new HashSet<>(ClassFiles.namesIn(tests.classes()));
        CompiledClasses.Guarded guarded = all.guard(
                "", name -> TestCode.isFramework(name) || tests.classes().containsKey(name));
        used.addAll(ClassFiles.namesIn(all.byName()));
        return guarded.and(library.neededFor(used, all));
    }

    private SubmissionCode code(
            CompiledClasses.Guarded guarded, Map<String, ByteBuffer> readable, TestCompiler.Tests tests)
            throws UnusableClassException {
        CallCounter counter = new CallCounter();
        Map<String, ByteBuffer> classes = ClassFiles.namesIn(tests.classes()).contains(CALLS)
                ? counter.count(guarded.classes())
                : guarded.classes();
        return new SubmissionCode(
                "",
                classes,
                readable,
                new TestCode(tests.classes(), asked.tests().files(), counter.methods()));
    }

    private static List<Message> lacking(TestCompiler.Tests tests, CompiledClasses all, Set<String> wanted) {
        String lacking = Stream.concat(tests.lacking().stream(), all.membersLacking(tests.classes(), wanted).stream())
                .collect(joining("; "));
        return lacking.isEmpty()
                ? List.of()
                : List.of(Message.of(Reasons.LACKING, Texts.clip(lacking, MOST_LISTED_CHARS)));
    }
}
