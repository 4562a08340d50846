package org.tilejudge.course.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Effort;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Hotspot;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.problem.Problems;

class StoreTest {
    @TempDir
    Path folder;

    private ReportFolder open() {
        return new ReportFolder(folder, List.of("grades.csv"));
    }

    @Test
    void somebodyElsesFileIsNeverReplaced() throws IOException {
        Files.writeString(folder.resolve("grades.csv"), "mine");
        assertThatThrownBy(this::open).hasMessageContaining("grades.csv is not from an earlier run");
    }

    @Test
    void aFileThatIsOpenElsewhereIsKeptAndTheNewOneGoesBesideIt() throws IOException {
        try (ReportFolder out = open()) {
            out.publish("grades.csv", "old");
            Path lock = Files.createFile(folder.resolve(".~lock.grades.csv#"));
            out.publish("grades.csv", "new");
            assertThat(folder.resolve("grades.csv")).hasContent("old");
            assertThat(folder.resolve("grades.new.csv")).hasContent("new");
            assertThat(out.obstacles()).singleElement().asString().contains("is open in another program");
            Files.delete(lock);
            out.publish("grades.csv", "new");
            assertThat(folder.resolve("grades.csv")).hasContent("new");
            assertThat(folder.resolve("grades.new.csv")).doesNotExist();
        }
    }

    private static Result result(Verdict verdict) {
        Board board = Board.parse("123/405");
        TestResult test = new TestResult(
                "t",
                Verdict.WA,
                0.1,
                Duration.ofNanos(12345),
                Size.mib(1),
                "半\ud800",
                new TestResult.Lengths(1, 2),
                new Mistake(1, new Puzzle(board, board), "u", new Mistake.Stop(0, board)),
                "",
                "",
                "",
                new Effort(1L, null, 0.5));
        return new Result(
                verdict,
                0,
                Isolation.OS,
                "",
                "A",
                List.of(new Finding("r", "m", "f", 1)),
                List.of(test),
                List.of(),
                "17",
                null,
                List.of(new Hotspot(1, "w", "f", 2, "c")));
    }

    @Test
    void aResultComesBackWholeAndAFaultOrADamagedFileIsJudgedAgain() throws IOException {
        Deque<Verdict> verdicts = new ArrayDeque<>(List.of(Verdict.JE, Verdict.WA, Verdict.RE, Verdict.AC));
        Judge scripted = new Judge() {
            @Override
            public Result judge(Job job, Consumer<TestResult> onTest) {
                return result(verdicts.remove());
            }

            @Override
            public void close() {}
        };
        Job job = Job.of(Submission.ofSource("A.java", ""), Problems.named("eight"));
        try (ReportFolder out = open()) {
            CachingJudge cached = new CachingJudge(scripted, Sandbox.AUTO, out);
            CachingJudge later = new CachingJudge(scripted, Sandbox.AUTO, out);
            assertThat(List.of(
                            cached.judge(job),
                            cached.judge(job),
                            later.judge(job),
                            later.anew().judge(job),
                            later.anew().judge(job)))
                    .isEqualTo(Stream.of(Verdict.JE, Verdict.WA, Verdict.WA, Verdict.RE, Verdict.RE)
                            .map(StoreTest::result)
                            .toList());
            try (Stream<Path> files = Files.list(out.state("cache"))) {
                Files.writeString(files.findFirst().orElseThrow(), "{\"value\":");
            }
            assertThat(cached.judge(job).verdict()).isEqualTo(Verdict.AC);
        }
    }

    @Test
    void overridesOfANewerSchemaAreRefusedAndLeftAlone() throws IOException {
        try (ReportFolder out = open()) {
            Files.writeString(out.file("overrides.json"), "{\"schema\": 3}");
            assertThatThrownBy(() -> Overrides.read(out)).hasMessageContaining("reads schema 2");
        }
    }
}
