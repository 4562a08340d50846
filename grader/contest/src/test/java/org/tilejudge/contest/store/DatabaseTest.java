package org.tilejudge.contest.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.contest.Testbed;
import org.tilejudge.contest.model.Announcement;
import org.tilejudge.contest.model.Clarification;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.RenderedText;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.model.SubmissionReport;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;

class DatabaseTest {

    @TempDir
    Path folder;

    @Test
    void aDatabaseOfSchemaOneIsOpened() {
        Path file = folder.resolve("old ?# 比赛.db");
        Database.open(file, List.of(sample(1))).close();

        try (Database database = Database.open(file)) {
            Entrant entrant =
                    new EntrantStore(database).withCode("0000-1111-2222-3333").orElseThrow();
            SubmissionStore submissions = new SubmissionStore(database);
            List<StoredSubmission> own = submissions.of(entrant);
            ContestStore contestStore = new ContestStore(database);

            assertThat(entrant.name()).isEqualTo("第一队");
            assertThat(own.get(0).judgement())
                    .as("offered for rejudging, since it missed an example")
                    .isEqualTo(new Judgement(Verdict.PC, 750_000, 1234L, ""));
            assertThat(submissions.report(own.get(0)).tests().get(0).detail().output())
                    .isEqualTo("3 rlr\n");
            assertThat(submissions.nextInLine()).containsExactly(own.get(1));
            assertThat(submissions.submission(own.get(1)).sources()).containsEntry("Main.java", "class B {}");
            assertThat(contestStore.seed()).isEqualTo("a sample");
            assertThat(new AnnouncementStore(database).all())
                    .containsExactly(new Announcement(1, Testbed.START, "Welcome", null));
            assertThat(contestStore
                            .schedule(Schedule.planned(null, Duration.ofHours(1), Duration.ZERO))
                            .end())
                    .contains(Testbed.START.plusSeconds(75 * 60));
        }
        assertThat(file).exists();
    }

    @Test
    void aDatabaseOfSchemaOneKeepsItsReportsAndTakesNewOnes() {
        Path file = folder.resolve("contest.db");
        Database.open(file, List.of(sample(1))).close();
        RenderedText reason = RenderedText.of(Message.of("contest.upload.no-code"));
        SubmissionReport report = new SubmissionReport(reason, RenderedText.NONE, null, List.of(reason), List.of());

        try (Database database = Database.open(file)) {
            SubmissionStore submissions = new SubmissionStore(database);
            submissions.saveJudgement(
                    submissions.nextInLine().get(0), new Judgement(Verdict.CE, 0, null, "new"), report, Testbed.START);
        }

        try (Database database = Database.open(file)) {
            assertThat(firstMessage(database, 1)).isEqualTo(RenderedText.verbatim("3 moves where 1 will do"));
            assertThat(report(database, 2)).isEqualTo(report);
            String stored = database.read(handle -> handle.select("SELECT json FROM reports WHERE submission = 2")
                    .mapTo(String.class)
                    .one());
            assertThat(stored)
                    .contains("{\"en\":\"there is no Java code in it\",\"zh\":\"")
                    .doesNotContain("contest.upload");
        }
        assertThatThrownBy(() -> Database.open(file, List.of(sample(1)))).hasMessageContaining("has schema 3");
    }

    @Test
    void aDatabaseOfSchemaTwoIsOpened() {
        Path file = folder.resolve("contest.db");
        Database.open(file, List.of(sample(2))).close();

        try (Database database = Database.open(file)) {
            assertThat(firstMessage(database, 1).in(Language.CHINESE)).isEqualTo("3 moves where 1 will do");
            assertThat(firstMessage(database, 3))
                    .isEqualTo(new RenderedText("3 moves where 1 will do", "用了 3 步，最少 1 步"));
            assertThat(report(database, 3).findings())
                    .containsExactly(new RenderedText("Main.java:1: a rule", "Main.java:1：一条规则"));
        }
    }

    @Test
    void aDatabaseOfSchemaThreeIsOpened() {
        Path file = folder.resolve("contest.db");
        Database.open(file, List.of(sample(3), "SELECT 2;", "SELECT 3;")).close();

        try (Database database = Database.open(file)) {
            Entrant entrant = new EntrantStore(database).numbered(1).orElseThrow();
            Schedule schedule =
                    new ContestStore(database).schedule(Schedule.planned(null, Duration.ofHours(1), Duration.ZERO));

            assertThat(schedule.ending())
                    .isEqualTo(new Schedule.Ending(Testbed.START.plusSeconds(600), Testbed.START.plusSeconds(660)));
            assertThat(new AnnouncementStore(database).all())
                    .containsExactly(new Announcement(1, Testbed.START, "Welcome", Testbed.START.plusSeconds(30)));
            assertThat(new ClarificationStore(database).all()).singleElement().matches(Clarification::isPublic);
            assertThat(new DraftStore(database).of(entrant, "A").source()).isEqualTo("class D {}");
        }
    }

    @Test
    void aMigrationRunsOnceAndWhollyOrNotAtAll() {
        Path file = folder.resolve("contest.db");
        String first = "CREATE TABLE t (a);";
        String second = "INSERT INTO t VALUES (1);";
        Database.open(file, List.of(first)).close();

        assertThatThrownBy(() -> Database.open(file, List.of(first, second + "INSERT INTO missing VALUES (1);")))
                .isInstanceOf(InputException.class);
        Database.open(file, List.of(first, second)).close();
        try (Database database = Database.open(file, List.of(first, second))) {
            List<Integer> rows = database.read(
                    handle -> handle.select("SELECT a FROM t").mapTo(int.class).list());
            assertThat(rows).containsExactly(1);
        }
        assertThatThrownBy(() -> Database.open(file, List.of(first)))
                .hasMessageEndingWith("has schema 2, and this tilejudge reads up to 1; get a newer one");
    }

    @Test
    void anotherKindOfFileIsRefusedAndLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("contest.db"), "notes ".repeat(100));

        assertThatThrownBy(() -> Database.open(file)).hasMessageContaining("can't be opened as a contest's database");
        assertThat(file).hasContent("notes ".repeat(100));
    }

    @Test
    void aFolderServesOneServerAtATime() {
        ContestFolder first = new ContestFolder(folder);
        assertThatThrownBy(() -> new ContestFolder(folder)).hasMessageStartingWith("another server is using");
        first.close();
        new ContestFolder(folder).close();
    }

    @Test
    void filesComeBackAsTheyWentInAndEveryCommitIsSynced() {
        try (Database database = Database.open(folder.resolve("contest.db"))) {
            Entrant entrant = new EntrantStore(database).enrol(Entrant.Role.CONTESTANT, "'; DROP TABLE files; --", "?");
            Submission sent = new Submission(
                    "a.zip",
                    Submission.Origin.TEMPLATE,
                    Map.of("源/A.java", "// 注释\r\n"),
                    Map.of("empty", ByteBuffer.allocate(0), "bytes", ByteBuffer.wrap(new byte[] {0, -1})),
                    "A");
            SubmissionStore submissions = new SubmissionStore(database);

            assertThat(submissions.submission(submissions.add(entrant, "A", Testbed.START, "key", sent)))
                    .isEqualTo(sent);
            int synchronous = database.read(handle ->
                    handle.select("PRAGMA synchronous").mapTo(int.class).one());
            assertThat(synchronous).as("FULL").isEqualTo(2);
        }
    }

    private static String sample(int version) {
        return new String(BundledFiles.read("org/tilejudge/contest/store/sample-" + version + ".sql"), UTF_8);
    }

    private static SubmissionReport report(Database database, long number) {
        SubmissionStore submissions = new SubmissionStore(database);
        return submissions.report(submissions.numbered(number).orElseThrow());
    }

    private static RenderedText firstMessage(Database database, long number) {
        return report(database, number).tests().get(0).detail().message();
    }
}
