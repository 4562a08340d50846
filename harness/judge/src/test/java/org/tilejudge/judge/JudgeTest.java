package org.tilejudge.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.References;

class JudgeTest {

    @AutoClose
    private static final Judge JUDGE = Fixtures.judge();

    @ParameterizedTest
    @CsvSource({
        "bfs,eight",
        "bfs,poj1077",
        "bfs,acwing845",
        "bfs,luogu-p1379",
        "iddfs+,eight",
        "iddfs+,poj1077",
        "iddfs+,acwing845",
        "iddfs+,luogu-p1379"
    })
    @Tag("slow")
    void optimalReferencesAreAccepted(String reference, String problem) {
        Result result = JUDGE.judge(Job.of(References.named(reference), Problems.named(problem)));
        assertThat(result.verdict()).as(result.message()).isEqualTo(Verdict.AC);
        assertThat(result.score()).isEqualTo(1);
        assertThat(result.structure()).isEmpty();
    }

    @Test
    @Tag("slow")
    void everyReferenceRunsInTheSandbox() {
        for (String name : References.names()) {
            Result result = JUDGE.judge(Job.of(
                    References.named(name), eight(TestCase.of("near", "283164705 123804765\n213456780 123456780\n"))));
            assertThat(result.verdict().passed())
                    .as("%s: %s", name, result.message())
                    .isTrue();
        }
    }

    @Test
    void aSubmissionScoresTheWeightedMeanOfItsTestsMeans() {
        TestCase worst = TestCase.of("worst", "583016274 123804765\n");
        TestCase mixed = new TestCase("mixed", "583016274 123804765\n283164705 123804765\n", "", 3, Map.of());
        List<TestResult> told = new ArrayList<>();
        Result result = JUDGE.judge(Job.of(References.named("paper"), eight(worst, mixed)), told::add);
        assertThat(result.verdict()).isEqualTo(Verdict.PC);
        assertThat(result.tests())
                .isEqualTo(told)
                .extracting(TestResult::score)
                .containsExactly(15.0 / 27, (15.0 / 27 + 1) / 2);
        assertThat(result.score()).isCloseTo((15.0 / 27 + 3 * (15.0 / 27 + 1) / 2) / 4, within(1e-12));
    }

    @Test
    void threadsMayShareAJudge() {
        List<Verdict> verdicts = IntStream.range(0, 4)
                .parallel()
                .mapToObj(n -> JUDGE.judge(Fixtures.job(
                                n % 2 == 0 ? "" : "System.out.print(7);", Limits.DEFAULT.withMemory(Size.mib(32 + n))))
                        .verdict())
                .toList();
        assertThat(verdicts).containsExactly(Verdict.AC, Verdict.WA, Verdict.AC, Verdict.WA);
    }

    @Test
    void theJudgesOwnFaultOutweighsAnEarlierFailure() {
        assertThat(Verdict.overall(List.of(Verdict.PC, Verdict.WA, Verdict.JE))).isEqualTo(Verdict.JE);
        assertThat(Verdict.overall(List.of(Verdict.PC, Verdict.TLE, Verdict.WA)))
                .isEqualTo(Verdict.TLE);
        assertThat(Verdict.overall(List.of(Verdict.AC, Verdict.PC))).isEqualTo(Verdict.PC);
    }

    @Test
    void aDigestChangesWithAllThatTheResultDependsOn() {
        Job job = Fixtures.job("", Limits.DEFAULT);
        assertThat(job.digest()).isEqualTo(Fixtures.job("", Limits.DEFAULT).digest());
        assertThat(Stream.of(
                                job,
                                Fixtures.job(";", Limits.DEFAULT),
                                Fixtures.job("", Limits.DEFAULT.withThreads(1)),
                                job.withEntry("Main"),
                                job.withStructure(Job.Structure.REQUIRED),
                                Job.of(
                                        job.submission(),
                                        job.problem().withTests(List.of(TestCase.of("only", "1 2 3 4 5 6 7 8 x\n")))))
                        .map(Job::digest))
                .doesNotHaveDuplicates();
    }

    private static Problem eight(TestCase... tests) {
        return Problems.named("eight").withTests(List.of(tests));
    }
}
