package org.tilejudge.bench;

import static org.tilejudge.bench.ScratchFolder.LAUNCHER;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.puzzle.BoardGenerator;

/** The judge against the usual way: {@code javac}, and then a JVM for each test. */
final class JudgeBenchmark {

    private static final int TESTS = 20;
    private static final int MORE_TESTS = 200;
    private static final Path SOLVER = Path.of("testdata/verdicts/ac-hash-map-bfs/src/main/java/solver/MySolver.java");
    private static final Path JAR = Path.of("target/tilejudge.jar").toAbsolutePath();

    private final String program = ScratchFolder.HASH_MAP_BFS;
    private final Problem eight = Problems.named("eight");
    private final BoardGenerator boards = new BoardGenerator(eight.format().goal(), 1);
    private final ScratchFolder scratch;
    private final LocalJudge judge;

    private JudgeBenchmark(ScratchFolder scratch, LocalJudge judge) {
        this.scratch = scratch;
        this.judge = judge;
    }

    static void run() throws Exception {
        try (ScratchFolder scratch = new ScratchFolder();
                LocalJudge judge = LocalJudge.start()) {
            System.out.println(
                    "JDK " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores");
            JudgeBenchmark benchmark = new JudgeBenchmark(scratch, judge);
            benchmark.cold();
            benchmark.oneMoreTest();
            benchmark.warm();
            benchmark.inParallel();
            CountingBenchmark.run(judge);
        }
    }

    private void cold() throws Exception {
        scratch.write("Main.java", program);
        scratch.write("MySolver.java", Files.readString(SOLVER));
        for (TestCase test : tests(TESTS, () -> boards.at(4))) {
            scratch.write("light/" + test.name() + ".in", test.input());
        }

        PairedTiming.Lap javac = () -> PairedTiming.millis(() -> scratch.jdk("", "javac", "Main.java"));
        PairedTiming.print(
                "A cold judge of a program / javac",
                11,
                () -> PairedTiming.millis(() -> scratch.run("", LAUNCHER, "judge", "Main.java", "--tests", "light")),
                javac);
        PairedTiming.print(
                "A cold judge of a Solver / javac",
                11,
                () -> PairedTiming.millis(
                        () -> scratch.run("", LAUNCHER, "judge", "MySolver.java", "--tests", "light")),
                javac);
        PairedTiming.print(
                "The same with a bare java -jar / javac",
                11,
                () -> PairedTiming.millis(() ->
                        scratch.jdk("", "java", "-jar", JAR.toString(), "judge", "MySolver.java", "--tests", "light")),
                javac);
    }

    private void oneMoreTest() throws Exception {
        scratch.write("Empty.java", "class Empty { public static void main(String[] args) {} }");
        scratch.jdk("", "javac", "Empty.java");
        List<TestCase> many = tests(TESTS + MORE_TESTS, () -> boards.at(4));
        PairedTiming.print(
                "One more light test / an empty program's JVM",
                11,
                () -> (judged(many) - judged(many.subList(0, TESTS))) / MORE_TESTS,
                () -> PairedTiming.millis(() -> scratch.jdk("", "java", "Empty")));
    }

    private void warm() throws Exception {
        List<TestCase> tests = tests(TESTS, boards::reachable);
        PairedTiming.print(
                "A warm judge of a BFS on random boards / usual way",
                5,
                () -> judged(tests),
                () -> PairedTiming.millis(() -> {
                    scratch.jdk("", "javac", "Main.java");
                    for (TestCase test : tests) {
                        scratch.jdk(test.input(), "java", "Main");
                    }
                }));
    }

    private void inParallel() throws Exception {
        List<TestCase> tests = tests(TESTS, boards::reachable);
        for (TestCase test : tests) {
            scratch.write("random/" + test.name() + ".in", test.input());
        }
        Function<String, PairedTiming.Lap> command = jobs -> () -> PairedTiming.millis(() ->
                scratch.run("", LAUNCHER, "judge", "Main.java", "--tests", "random", "--no-hints", "--jobs", jobs));
        PairedTiming.print(
                "That BFS on two workers / on one, warm",
                7,
                () -> judged(judge.withTestsAtOnce(2), tests),
                () -> judged(tests));
        PairedTiming.print("The same as a cold command", 7, command.apply("2"), command.apply("1"));
        for (TestCase test : tests(3 * TESTS, boards::reachable)) {
            scratch.write("random/more-" + test.name() + ".in", test.input());
        }
        PairedTiming.print("That command on four times as many boards", 3, command.apply("2"), command.apply("1"));
    }

    private double judged(List<TestCase> tests) throws Exception {
        return judged(judge, tests);
    }

    private double judged(Judge by, List<TestCase> tests) throws Exception {
        // A source that the judge has just seen wouldn't be compiled again.
        Submission fresh = Submission.ofSource("Main.java", program + "// " + System.nanoTime());
        return judged(by, Job.of(fresh, eight.withTests(tests)));
    }

    static double judged(Judge judge, Job job) throws Exception {
        return PairedTiming.millis(() -> {
            Result result = judge.judge(job);
            if (result.verdict() != Verdict.AC) {
                throw new IllegalStateException(result.message());
            }
        });
    }

    private List<TestCase> tests(int count, Supplier<Board> start) {
        return IntStream.range(0, count)
                .mapToObj(n -> TestCase.of(
                        "t" + n,
                        eight.format()
                                .writeInput(List.of(
                                        new Puzzle(start.get(), eight.format().goal())))))
                .toList();
    }
}
