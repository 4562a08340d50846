package org.tilejudge.contest.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.contest.Testbed;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Quota;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.submission.References;
import org.tilejudge.judge.targeted.TargetedTests;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Language;
import org.tilejudge.support.BundledFiles;

class ContestFileTest {
    @TempDir
    Path folder;

    @Test
    void theSampleOfSchemaOneIsRead() throws IOException {
        Contest contest =
                read(new String(BundledFiles.read("org/tilejudge/contest/file/contest-1.yaml"), UTF_8), "unused");

        assertThat(contest.title()).isEqualTo("八数码 evening");
        assertThat(contest.planned())
                .isEqualTo(Schedule.planned(
                        Instant.parse("2027-01-15T10:00:00Z"), Duration.ofHours(2), Duration.ofMinutes(30)));
        assertThat(contest.audience()).isEqualTo(Contest.Audience.SIGNED_IN);
        assertThat(contest.quota()).isEqualTo(new Quota(Size.mib(1), 3, 40, 6, 5));
        assertThat(contest.seed()).isEqualTo("a sample");
        assertThat(contest.paceSetters()).containsExactly("bfs", "astar");
        ContestProblem near = contest.problem("a");
        assertThat(near.statement(Language.ENGLISH).title()).isEqualTo("Near boards");
        assertThat(near.asJudged().tests())
                .extracting(TestCase::name)
                .containsExactly("public-01", "public-02", "hidden-01", "hidden-02", "hidden-03", "hidden-04");
        assertThat(near.asJudged().limits().time()).isEqualTo(Duration.ofSeconds(1));
        assertThat(near.rules().tables()).isEqualTo(Job.Tables.ALLOWED);
        assertThat(contest.problem("B").asJudged().puzzles().wants()).isEqualTo(Problem.Wants.RATIO);
    }

    @Test
    void hiddenTestsFollowFromTheSecretAndExamplesDoNot() throws IOException {
        List<TestCase> some =
                read(Testbed.FILE, "one secret").problem("A").asJudged().tests();
        List<TestCase> others =
                read(Testbed.FILE, "another").problem("A").asJudged().tests();

        assertThat(some.get(0)).isEqualTo(others.get(0));
        assertThat(some.subList(1, 3)).doesNotContainAnyElementsOf(others);
    }

    @Test
    void policiesHoldForContestantsAndNotForPaceSetters() throws IOException {
        ContestProblem problem =
                read(Testbed.FILE + "structure: required\n", "s").problem("A");
        Job theirs = problem.job(Submission.ofSource("Main.java", ""));
        Job ours = problem.job(References.named("table"));

        assertThat(List.of(theirs.structure(), theirs.tables()))
                .containsExactly(Job.Structure.REQUIRED, Job.Tables.REFUSED);
        assertThat(List.of(ours.structure(), ours.tables()))
                .containsExactly(Job.Structure.ADVISORY, Job.Tables.ALLOWED);
        assertThat(theirs.counts()).isFalse();
    }

    @Test
    void underIcpcRulesAProblemThatTakesAnyPathStillDoes() throws IOException {
        Contest contest = read(Testbed.FILE + "  B: {problem: poj1077, hidden-tests: 1}\n", "s");

        assertThat(contest.problem("B").asJudged().puzzles().wants()).isEqualTo(Problem.Wants.ANY);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "rankng: score | contest.yaml:8: there is no key 'rankng'; did you mean 'ranking'?",
                "draw: aimed | contest.yaml:8: draw: there is no choice 'aimed'",
                "freeze-minutes: 121 | contest.yaml:8: freeze-minutes: expected a number from 0 to 120",
                "structure: costs 5 | only ranking: score has points",
                "pace-setters: [bfs] | only ranking: score has pace-setters",
                "limits: {upload-mib: 0} | expected a number from 1 to 64",
                "\"  a: {problem: eight}\" | a short label of its own",
                "\"  B: {problem: eigt}\" | did you mean 'eight'?",
                "\"  B: {problem: eight, points: 3}\" | there is no key 'points'"
            })
    void aMistakeIsNamedWithItsLine(String line, String message) {
        assertThatThrownBy(() -> read(Testbed.FILE + line, "s"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    /**
     * The hashes are release 0.1.0's. With any others, an upgrade would take a running contest's verdicts for outdated.
     */
    @ParameterizedTest
    @CsvSource({
        "icpc, advisory, refused, A, e4b23369678df06180942f566f1ad471086e30b0e6cf80aa2b056b06902ae83a",
        "icpc, advisory, refused, B, dd54cde9b86e3f1f7d6bf06786f2fd2180b0f84569afa902a292fd03db9dc052",
        "icpc, required, allowed, A, 939f6dec31924d8bb58d3291228b6f07f8692ef29659ab48d8809649ee15a707",
        "score, costs 10, refused, A, 0ac8155b63f6e990e76b6f069c8c8fc2a23ef75cd6e6a394a13e6adb2606e845",
        "score, costs 10, refused, B, bb86a919e9a02d40a0457e718a87c972ff76a92ecff4e44229aead03696aebdb"
    })
    void theBasisOfAJudgementIsThatOfTheFirstRelease(
            String ranking, String structure, String tables, String label, String basis) throws IOException {
        String keys = "  B: {problem: poj1077}\nranking: %s\nstructure: %s\ntables: %s\n"
                .formatted(ranking, structure, tables);

        assertThat(read(Testbed.FILE + keys, "s").problem(label).basis()).isEqualTo(basis);
    }

    /** These hashes are release 0.1.0's too. A data folder has only the seed, so the file decides its tests. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "eight | b8b34cb98d026e2f8c25d40e072828b66fb34b7ab9c12a245ca6d558a9e57803",
                "eight, public-tests: own | d2c0addf0a3dd558e4b40c3b3586f1cdfa3c240ff341a22ba9f3fabcb946566b",
                "luogu-p1379, public-tests: own | 7973ac4f8d45c76d93ba78241dea283b4f3157a58d0e28f050c62d3293dda6ae"
            })
    void onlyAContestThatAsksGetsTargetedTests(String keys, String basis) throws IOException {
        String file = "schema: 1\ntitle: T\nminutes: 5\nproblems:\n  A: {problem: " + keys + "}\n";

        assertThat(read(file, "s").problem("A").basis()).isEqualTo(basis);
        assertThat(read(file + "draw: targeted", "s")
                        .problem("A")
                        .exercise()
                        .scored()
                        .tests())
                .anyMatch(TargetedTests::isOne);
    }

    @Test
    void aNewerSchemaAndAStartWithoutATimeAreRefused() {
        assertThatThrownBy(() -> read(Testbed.FILE.replace("schema: 1", "schema: 2"), "s"))
                .hasMessageContaining("get a newer one");
        assertThatThrownBy(() -> read(Testbed.FILE.replace(" 18:00", ""), "s"))
                .hasMessageContaining("a date and a time");
    }

    private Contest read(String text, String seed) throws IOException {
        return ContestFile.read(Files.writeString(folder.resolve("contest.yaml"), text))
                .contest(seed);
    }
}
