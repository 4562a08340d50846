package org.tilejudge.hints;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.InputLimits;
import org.tilejudge.judge.submission.References;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.Yaml;

/** Buggy solvers get their causes, and right ones get nothing even when they are probed. */
@Tag("slow")
class DiagnosisCasesTest {
    private static final Path TESTDATA = Path.of("../../testdata");

    @AutoClose
    private static final Judge JUDGE = LocalJudge.start();

    @AutoClose("shutdownNow")
    private static final ExecutorService THREADS =
            Executors.newFixedThreadPool(Math.min(4, Runtime.getRuntime().availableProcessors()));

    private record Check(String name, Job job, Consumer<Diagnosis> expectation) {}

    /** Starts all, so that they share the cores. */
    private static List<DynamicTest> run(Stream<Check> checks) {
        return checks.map(check -> {
                    Future<Diagnosis> diagnosis =
                            THREADS.submit(() -> new Diagnoser(JUDGE::judge).probe(check.job(), List.of()));
                    return dynamicTest(check.name(), () -> check.expectation().accept(diagnosis.get()));
                })
                .toList();
    }

    private static List<Path> find(String glob) throws IOException {
        PathMatcher matcher = TESTDATA.getFileSystem().getPathMatcher("glob:" + glob);
        try (Stream<Path> paths = Files.walk(TESTDATA)) {
            return paths.filter(path -> matcher.matches(TESTDATA.relativize(path)))
                    .sorted()
                    .toList();
        }
    }

    /** One that is right but slow, or not meant to be optimal, may have a board on which it fails. It has no bug. */
    private static Check withoutHints(Object name, Job job) {
        return new Check(
                name.toString(),
                job,
                diagnosis -> assertThat(diagnosis.hints())
                        .as("%s: %s", name, diagnosis)
                        .isEmpty());
    }

    /** Returns the cases by their folders. */
    private static Collection<List<DiagnosisCase>> cases() throws IOException {
        return find("diagnoses/*/*.java").stream()
                .map(DiagnosisCase::read)
                .collect(groupingBy(each -> each.file().getParent(), TreeMap::new, toList()))
                .values();
    }

    /** Returns the first case of every third folder. */
    private static List<DiagnosisCase> sample() throws IOException {
        List<List<DiagnosisCase>> folders = List.copyOf(cases());
        return IntStream.range(0, folders.size())
                .filter(index -> index % 3 == 0)
                .mapToObj(index -> folders.get(index).get(0))
                .toList();
    }

    private static List<DynamicTest> diagnose(Stream<DiagnosisCase> cases) {
        return run(cases.map(each -> new Check(each.file().toString(), each.job(), each::check)));
    }

    @Test
    void everyCauseHasTwoCases() throws IOException {
        assertThat(cases().stream()
                        .filter(folder -> folder.size() > 1)
                        .map(folder -> folder.get(0).causes()))
                .containsAll(Stream.of(Cause.values()).map(List::of).toList());
    }

    @TestFactory
    List<DynamicTest> aSampleOfBugsGetTheirCausesAndNoOther() throws IOException {
        return diagnose(sample().stream());
    }

    @Tag("exhaustive")
    @TestFactory
    List<DynamicTest> everyOtherBugGetsItsCauseAndNoOther() throws IOException {
        List<DiagnosisCase> sample = sample();
        return diagnose(cases().stream()
                .flatMap(List::stream)
                .filter(each -> sample.stream().noneMatch(same -> same.file().equals(each.file()))));
    }

    @Tag("exhaustive")
    @TestFactory
    List<DynamicTest> noRightVerdictCaseGetsAHint() throws IOException {
        return run(find("verdicts/{ac,style,pc}-*").stream()
                .filter(folder ->
                        !UserFiles.text(folder.resolve("case.yaml"), 1).contains("problem: ../"))
                .map(folder -> withoutHints(folder, asInItsCase(folder))));
    }

    @TestFactory
    List<DynamicTest> noAcceptedSubmissionGetsAHint() throws IOException {
        return run(find("problems/*/submissions/accepted/*").stream()
                .map(path -> withoutHints(
                        path,
                        Job.of(
                                Submissions.read(path),
                                Problems.named(
                                        TESTDATA.relativize(path).getName(1).toString())))));
    }

    @Tag("exhaustive")
    @TestFactory
    List<DynamicTest> noRightSolverOfTheSampleClassGetsAHint() throws IOException {
        return run(find("sample-class/submissions/202700{01,02,03,04,06}/src/main/java/solver/*Solver.java").stream()
                .map(file -> {
                    String name = UserFiles.name(file).replace(".java", "");
                    Submission submission = Submissions.read(
                            TESTDATA.resolve(TESTDATA.relativize(file).subpath(0, 3)));
                    Problem eight = DiagnosisCase.brief("eight");
                    // The paper's search is for one goal, and its part takes paths as long as the reference's.
                    Problem problem = name.equals("PaperSolver")
                            ? eight.withQuestion(new Question.Puzzles(
                                            eight.format(), Problem.Boards.MANY, Problem.Wants.ANY, null))
                                    .withTests(List.of(TestCase.of("farthest", "567408321 123804765")))
                            : eight;
                    return withoutHints(file, Job.of(submission, problem).withEntry(name));
                }));
    }

    @Tag("exhaustive")
    @TestFactory
    List<DynamicTest> noReferenceGetsAHint() {
        return run(References.names().stream()
                .map(name -> withoutHints(name, Job.of(References.named(name), DiagnosisCase.brief("eight")))));
    }

    /** Most of these solve only boards of one move, so they are probed as far as their own tests go. */
    private static Job asInItsCase(Path folder) {
        Path file = folder.resolve("case.yaml");
        Yaml yaml = Yaml.foreign(file.toString(), UserFiles.text(file, 1));
        Function<String, Optional<String>> text = key -> yaml.find(key).map(value -> value.as(Function.identity()));
        Problem problem = Problems.named(text.apply("problem").orElse("eight"));
        List<String> inputs = yaml.find("tests")
                .map(tests -> tests.entries().values().stream()
                        .map(test -> test.as(Function.identity()))
                        .toList())
                .orElse(
                        switch (problem.id()) {
                            case "eight" -> List.of("123456708 123456780", "123084765 123804765");
                            case "leetcode773" -> List.of("[[1,2,3],[4,0,5]]");
                            default -> List.of("1 2 3 4 5 6 7 x 8");
                        });
        Job job = Job.of(
                Submissions.read(
                        folder, text.apply("encoding").map(Charset::forName).orElse(UTF_8), InputLimits.DEFAULT),
                inputs.contains("all")
                        ? problem
                        : problem.withTests(inputs.stream()
                                .map(input -> TestCase.of("test", input))
                                .toList()));
        return text.apply("solver").map(job::withEntry).orElse(job);
    }
}
