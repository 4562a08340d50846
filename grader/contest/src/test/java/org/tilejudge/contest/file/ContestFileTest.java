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
                .isEqualTo(new Schedule(
                        Instant.parse("2027-01-15T10:00:00Z"),
                        Duration.ofHours(2),
                        Duration.ofMinutes(30),
                        null,
                        null));
        assertThat(contest.audience()).isEqualTo(Contest.Audience.SIGNED_IN);
        assertThat(contest.quota()).isEqualTo(new Quota(Size.mib(1), 3, 40, 5));
        assertThat(contest.seed()).isEqualTo("a sample");
        assertThat(contest.paceSetters()).containsExactly("bfs", "astar");
        ContestProblem near = contest.challenge("a");
        assertThat(near.statement(Language.ENGLISH).title()).isEqualTo("Near boards");
        assertThat(near.problem().tests())
                .extracting(TestCase::name)
                .containsExactly("public-01", "public-02", "hidden-01", "hidden-02", "hidden-03", "hidden-04");
        assertThat(near.problem().limits().time()).isEqualTo(Duration.ofSeconds(1));
        assertThat(near.rules().tables()).isEqualTo(Job.Tables.ALLOWED);
        assertThat(contest.challenge("B").problem().puzzles().wants()).isEqualTo(Problem.Wants.RATIO);
    }

    @Test
    void hiddenTestsFollowFromTheSecretAndExamplesDoNot() throws IOException {
        List<TestCase> some =
                read(Testbed.FILE, "one secret").challenge("A").problem().tests();
        List<TestCase> others =
                read(Testbed.FILE, "another").challenge("A").problem().tests();

        assertThat(some.get(0)).isEqualTo(others.get(0));
        assertThat(some.subList(1, 3)).doesNotContainAnyElementsOf(others);
    }

    @Test
    void policiesHoldForContestantsAndNotForPaceSetters() throws IOException {
        ContestProblem challenge =
                read(Testbed.FILE + "structure: required\n", "s").challenge("A");
        Job theirs = challenge.job(Submission.ofSource("Main.java", ""));
        Job ours = challenge.job(References.named("table"));

        assertThat(List.of(theirs.structure(), theirs.tables()))
                .containsExactly(Job.Structure.REQUIRED, Job.Tables.REFUSED);
        assertThat(List.of(ours.structure(), ours.tables()))
                .containsExactly(Job.Structure.ADVISORY, Job.Tables.ALLOWED);
        assertThat(theirs.counts()).isFalse();
    }

    @Test
    void underIcpcRulesAProblemThatTakesAnyPathStillDoes() throws IOException {
        Contest contest = read(Testbed.FILE + "  B: {problem: poj1077, hidden-tests: 1}\n", "s");

        assertThat(contest.challenge("B").problem().puzzles().wants()).isEqualTo(Problem.Wants.ANY);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "rankng: score | contest.yaml:8: there is no key 'rankng'; did you mean 'ranking'?",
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
