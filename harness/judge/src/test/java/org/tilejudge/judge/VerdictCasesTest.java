package org.tilejudge.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** One judge takes every case in turn, so each also shows that the one before it did no harm. */
class VerdictCasesTest {

    private static final int SAMPLE_EVERY = 6;
    private static final int MOST_REPORTED_CHARS = 10_000;

    @AutoClose
    private static final Judge JUDGE = Fixtures.judge();

    @TestFactory
    Stream<DynamicTest> aSampleOfCasesEarnTheirVerdicts(@TempDir Path scratch) throws IOException {
        return cases(index -> index % SAMPLE_EVERY == 1, scratch);
    }

    @Tag("slow")
    @TestFactory
    Stream<DynamicTest> soDoAllTheOthers(@TempDir Path scratch) throws IOException {
        return cases(index -> index % SAMPLE_EVERY != 1, scratch);
    }

    private static Stream<DynamicTest> cases(IntPredicate wanted, Path scratch) throws IOException {
        List<Path> all = Files.list(Path.of("../../testdata/verdicts").toRealPath())
                .filter(Files::isDirectory)
                .sorted()
                .toList();
        return IntStream.range(0, all.size())
                .filter(wanted)
                .mapToObj(all::get)
                .map(folder -> dynamicTest(
                        UserFiles.name(folder),
                        () -> check(VerdictCase.read(folder), Files.createTempDirectory(scratch, "case"))));
    }

    private static void check(VerdictCase expected, Path scratch) throws IOException {
        assumeTrue(Runtime.version().feature()
                >= expected.text("jdk").map(Texts::integer).orElse(0));
        Job job = expected.job(scratch);
        String verdict = expected.text("verdict").orElseThrow();
        List<String> says = expected.list("says").orElse(List.of());
        if (verdict.equals("refused")) {
            assertThatThrownBy(() -> JUDGE.judge(job))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll(says.toArray(String[]::new));
            return;
        }
        Result result = JUDGE.judge(job);
        String said = Stream.concat(
                        Stream.of(result.message(), result.notes().toString()),
                        result.tests().stream().limit(1).map(test -> test.message() + test.trace() + test.stderr()))
                .collect(joining("\n"));
        String about = UserFiles.name(expected.folder()) + ": " + said;
        assertThat(result.verdict()).as(about).hasToString(verdict);
        assertThat(said).as(about).hasSizeLessThan(MOST_REPORTED_CHARS);
        says.forEach(piece -> assertThat(said).as(about).contains(piece));
        expected.text("score")
                .ifPresent(score -> assertThat(result.score()).as(about).isCloseTo(Texts.decimal(score), within(1e-4)));
        expected.list("findings")
                .ifPresent(rules -> assertThat(result.structure())
                        .as(about)
                        .extracting(Finding::rule)
                        .hasSameElementsAs(rules));
    }
}
