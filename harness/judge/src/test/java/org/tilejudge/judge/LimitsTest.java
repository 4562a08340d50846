package org.tilejudge.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code -Dtilejudge.soak} adds the checks that take minutes: every size of limit, and 30 rounds on a busy machine. */
class LimitsTest {

    static final boolean SOAK = System.getProperty("tilejudge.soak") != null;
    private static final Limits AMPLE = Limits.DEFAULT.withTime(Duration.ofSeconds(60));

    @AutoClose
    private static final Judge JUDGE = Fixtures.judge();

    static IntStream mebibytes() {
        return SOAK
                ? IntStream.concat(IntStream.rangeClosed(16, 48), IntStream.of(64, 100, 125, 128, 256, 500, 512, 1024))
                : IntStream.of(16, 19, 100, 125);
    }

    @ParameterizedTest
    @MethodSource("mebibytes")
    @Tag("slow")
    void nineTenthsOfTheMemoryPassAndElevenTenthsFail(int mebibytes) {
        Limits limits = AMPLE.withMemory(Size.mib(mebibytes));
        for (String shape : List.of(
                "kept = new byte[%d];", "for (int i = 0; i < %d / 24; i++) kept = new Object[] {kept, null};")) {
            long tenth = limits.memory().bytes() / 10;
            Result under = JUDGE.judge(Fixtures.job(shape.formatted(9 * tenth), limits));
            assertThat(under.verdict()).as("90%% of %d: %s", mebibytes, shape).isEqualTo(Verdict.AC);
            assertThat(under.tests().get(0).message())
                    .as("%d: %s", mebibytes, under)
                    .contains("within 20% of the memory limit");
            assertThat(JUDGE.judge(Fixtures.job(shape.formatted(11 * tenth), limits))
                            .verdict())
                    .as("110%% of %d: %s", mebibytes, shape)
                    .isEqualTo(Verdict.MLE);
        }
    }

    @Test
    void garbageIsFreeBesideNineTenthsAlive() {
        String program = "long[] live = new long[(16 << 20) / 80 * 9]; for (int i = 0; i < 2_000_000; i++) "
                + "kept = new int[20]; kept = live;";
        assertThat(JUDGE.judge(Fixtures.job(program, AMPLE.withMemory(Size.mib(16))))
                        .verdict())
                .isEqualTo(Verdict.AC);
    }

    @Test
    void aTestsStaticsAreNoPartOfTheNextOnesBaseline() {
        Job job = Fixtures.job("kept = new byte[40 << 20];", AMPLE.withMemory(Size.mib(64)));
        TestCase test = job.problem().tests().get(0);
        Result result = JUDGE.judge(Job.of(job.submission(), job.problem().withTests(List.of(test, test, test))));
        assertThat(result.tests())
                .allSatisfy(each -> assertThat(each.memory().inMib()).isBetween(39.0, 42.0));
    }

    @Test
    void largeGarbageIsNotCalledNearTheLimit() {
        Result result = JUDGE.judge(Fixtures.job(
                "for (int i = 0; i < 40; i++) kept = new byte[12 << 20];", AMPLE.withMemory(Size.mib(64))));
        assertThat(result.verdict()).isEqualTo(Verdict.AC);
        assertThat(result.tests().get(0).message()).isEmpty();
    }

    @Test
    void asManyThreadsAsTheLimitPassAndOneMoreFails() {
        String program = "for (int i = 0; i < %d; i++) new Timer(true);";
        assertThat(JUDGE.judge(Fixtures.job(program.formatted(64), AMPLE)).verdict())
                .isEqualTo(Verdict.AC);
        assertThat(JUDGE.judge(Fixtures.job(program.formatted(65), AMPLE)).verdict())
                .isEqualTo(Verdict.SV);
    }

    @Test
    void outputUpToTheLimitPassesAndOneByteMoreFails() {
        Limits limits = AMPLE.withOutput(new Size(100_000));
        String program = "System.out.print(\" \".repeat(%d - System.lineSeparator().length()));";
        assertThat(JUDGE.judge(Fixtures.job(program.formatted(99_999), limits)).verdict())
                .isEqualTo(Verdict.AC);
        assertThat(JUDGE.judge(Fixtures.job(program.formatted(100_000), limits)).verdict())
                .isEqualTo(Verdict.OLE);
    }

    @Test
    void sleepingIsNotCharged() {
        assertThat(JUDGE.judge(Fixtures.job("Thread.sleep(700);", AMPLE.withTime(Duration.ofMillis(400))))
                        .verdict())
                .isEqualTo(Verdict.AC);
    }

    @Test
    void edgeCasesRepeatOnABusyMachine(@TempDir Path scratch) throws IOException {
        assumeTrue(SOAK);
        try (Load load = new Load();
                DirectoryStream<Path> cases = Files.newDirectoryStream(Path.of("../../testdata/verdicts"), "edge-*")) {

            for (Path folder : cases) {
                VerdictCase edge = VerdictCase.read(folder);
                Job job = edge.job(scratch);
                assertThat(Stream.generate(() -> JUDGE.judge(job).verdict().name())
                                .limit(30))
                        .as("%s", folder)
                        .containsOnly(edge.text("verdict").orElseThrow());
            }
        }
    }
}
