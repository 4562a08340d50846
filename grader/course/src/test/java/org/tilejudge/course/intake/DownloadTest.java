package org.tilejudge.course.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.Enrolment;
import org.tilejudge.judge.submission.Item;
import org.tilejudge.judge.submission.Pile;

class DownloadTest {
    @TempDir
    Path folder;

    private Path zip(Charset names, String... paths) throws IOException {
        Path zip = folder.resolve("class.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), names)) {
            for (String path : paths) {
                out.putNextEntry(new ZipEntry(path));
                out.write("Name: Synthetic B (s_b)\n".getBytes(UTF_8));
            }
        }
        return zip;
    }

    private ClassList classList(List<Person> roster, String... paths) throws IOException {
        try (Pile pile = new Pile(zip(UTF_8, paths), UTF_8)) {
            return Download.read(
                    List.of(new Download(pile, Set.of())),
                    new Enrolment(roster, List.of()),
                    attempt -> Optional.empty(),
                    5);
        }
    }

    private static String describe(ClassList classList) {
        return classList.entries().stream()
                .map(entry -> entry.student() + " "
                        + entry.attempts().stream()
                                .map(attempt ->
                                        attempt.files().stream().map(Item::name).toList())
                                .toList())
                .collect(joining(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a_1_10_A.java; a_1_12_A-1.java; a_1_11_B.java; b_LATE_2_20_my_work.zip | 1 a [[A.java, B.java]] "
                        + "2 b [[my_work.zip]]",
                "a_1_10_A.java; a_1_12_A (1).java; a_1_13_A-1-1.java | 1 a [[A.java]]",
                "S A_7_assignsubmission_file_A.java; S A_7_assignsubmission_file_B.java | 7 S A [[A.java, B.java]]",
                "Lab_1_s_b_attempt_2027-01-02-03-04-05_A.java; Lab_1_s_b_attempt_2027-01-01-00-00-00.txt; "
                        + "Lab_1_s_b_attempt_2027-01-01-00-00-00_B.java; "
                        + "Lab_1_t_b_attempt_2027-01-01-00-00-00_C.java | s_b Synthetic B [[B.java], [A.java]] "
                        + "t_b [[C.java]]",
                "班级/20270001-合成甲.zip; 班级/20270001-合成甲(1).zip; 班级/20270002合成乙.rar | 20270001 合成甲 "
                        + "[[20270001-合成甲.zip], [20270001-合成甲(1).zip]] 20270002 合成乙 [[20270002合成乙.rar]]",
                "20270001-合成甲.zip; 20270001-合成乙.zip; 20270003-合成丙.zip | 20270001 合成乙 [[20270001-合成乙.zip]] "
                        + "20270001~2 合成甲 [[20270001-合成甲.zip]] 20270003 合成丙 [[20270003-合成丙.zip]]",
                "lab_2027_01_a.zip; lab_2027_01_b.zip | lab_2027_01_a [[lab_2027_01_a.zip]] lab_2027_01_b "
                        + "[[lab_2027_01_b.zip]]",
                "class/a.java; class/a.pdf; class/b.java; __MACOSX/class/._a.java | a [[a.java, a.pdf]] b [[b.java]]",
                "de_la_cruz_101_9001_2027_a.zip; team_1_102_9002_A.java; team_b_LATE_103_9003_A.java | 101 de_la_cruz "
                        + "[[2027_a.zip]] 102 team_1 [[A.java]] 103 team_b [[A.java]]",
                "a_101_link.html; b_LATE_102_text.html; team_2_103_link.html | 101 a [[]] 102 b [[]] 103 team_2 [[]]",
                "anon_12345_1_A.java; anon_12345_3_B.java; LATE_anon_Qq7Rt_2_A.java | anon_Qq7Rt [[A.java]] anon_12345 "
                        + "[[A.java, B.java]]",
                "studenttest_9_1_A.java; a_1_2_A.java | 1 a [[A.java]]",
                "Teilnehmerin_7_assignsubmission_file_A.java; Teilnehmerin_8_assignsubmission_onlinetext_a.html "
                        + "| 7 [[A.java]] 8 [[]]",
                "Default group_assignsubmission_file_A.java | Default group [[A.java]]",
                "20270001_20270002.zip; 20270003-合成丙-20270115.zip | 20270001 [[20270001_20270002.zip]] 20270002 "
                        + "[[20270001_20270002.zip]] 20270003 合成丙 [[20270003-合成丙-20270115.zip]]",
                "a.tar.gz; b.7z; c.java.txt | a [[a.tar.gz]] b [[b.7z]] c [[c.java.txt]]",
                "design-submissions/design-li/src/A.java | design-li [[design-li]]",
                "only/Main.java; only/Board.java | only [[only]]",
                "only/src/A.java; only/lib/B.java | only [[only]]",
                "only/src/main/A.java; only/src/test/B.java; only/pom.xml | only [[only]]"
            })
    void filesGoToTheirStudents(String paths, String expected) throws IOException {
        assertThat(describe(classList(List.of(), paths.split("; ")))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hw-li/A.java; hw-ng/A.java; hw-hw/A.java   | li:1 ng:1 hw:1 合成甲:0
            class/lab-li/A.java                         | li:1 ng:0 hw:0 合成甲:0
            li/A.java; li/B.java                       | li:1 ng:0 hw:0 合成甲:0
            li+ng.zip; 合成甲.zip                       | li:1 ng:1 hw:0 合成甲:1
            lab_ng_合成甲.zip                           | li:0 ng:1 hw:0 合成甲:1
            """)
    void shortLoginsAndSeveralIdsAreFoundInANameEvenInAClassOfOne(String paths, String expected) throws IOException {
        List<Person> roster =
                Stream.of("li", "ng", "hw", "合成甲").map(id -> Person.of(id, "")).toList();

        assertThat(classList(roster, paths.split("; ")).entries())
                .map(entry -> entry.student() + ":" + entry.attempts().size())
                .containsExactly(expected.split(" "));
    }

    @Test
    void nobodyIsDroppedInSilence() throws IOException {
        ClassList classList = classList(
                List.of(Person.of("wei", ""), Person.of("li-wei", "")),
                "lab-li-wei/A.java",
                "stranger/A.java",
                "report.pdf");
        assertThat(describe(classList)).isEqualTo("wei [] li-wei [[lab-li-wei]] stranger [[stranger]]");
        assertThat(classList.notices())
                .extracting(notice -> notice.message().english())
                .containsExactly(
                        "report.pdf holds no code, and is named as no student's",
                        "stranger was graded by itself: in the roster, nobody has this id or name");
    }

    @Test
    void namesInAnotherEncodingAreRefusedUntilItIsNamed() throws IOException {
        Charset gbk = Charset.forName("GBK");
        Path zip = zip(gbk, "20270001-合成甲/A.java");
        assertThatThrownBy(() -> new Pile(zip, UTF_8)).hasMessageContaining("--name-encoding GBK");
        try (Pile pile = new Pile(zip, gbk)) {
            assertThat(Download.read(
                                    List.of(new Download(pile, Set.of())),
                                    Enrolment.NONE,
                                    attempt -> Optional.empty(),
                                    5)
                            .students())
                    .containsExactly(Person.of("20270001", "合成甲"));
        }
    }

    @Test
    void aClassPastTheLimitIsRefused() {
        assertThatThrownBy(() -> classList(List.of(), "a.java", "b.java", "c.java", "d.java", "e.java", "f.java"))
                .hasMessageContaining("6 submissions, over the limit of 5");
    }

    @Test
    void oneProjectIsNoClass() {
        assertThatThrownBy(() -> classList(List.of(), "src/main/A.java", "src/test/B.java", "pom.xml"))
                .hasMessageContaining("one project");
    }
}
