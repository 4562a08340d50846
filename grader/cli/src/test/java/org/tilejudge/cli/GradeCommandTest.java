package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.ZipFiles;

class GradeCommandTest {
    private static final Path CASES = Path.of("../../testdata/verdicts");
    private static final String TELLTALE = """
            public class Main { public static void main(String[] args) throws Exception {
                String input = new String(System.in.readAllBytes());
                System.out.print(input); System.err.print(input);
                throw new IllegalStateException(input);
            } }""";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private void assign(String policy) throws IOException {
        write(
                "assignment.yaml",
                "schema: 1\ntitle: T\nseed: s\nstructure: advisory\n" + policy
                        + "\nparts:\n  p: {points: 10, distances: 9-12, unreachable: none, hidden-tests: 2, "
                        + "public-tests: 1}\n");
    }

    private static String bfs() throws IOException {
        return Files.readString(CASES.resolve("ac-hash-map-bfs/src/main/java/solver/MySolver.java"));
    }

    private Outcome grade(Object... options) {
        return Outcome.of(
                Stream.concat(Stream.of("grade", folder, "--out", folder.resolve("out"), "--json"), Stream.of(options))
                        .toArray());
    }

    @Test
    void hiddenBoardsShowOnlyOnTheAppealsPage() throws IOException {
        assign("");
        write("telltale.java", TELLTALE);
        grade("--student", "telltale", "--reveal");
        Exercise.Judged work = (Exercise.Judged)
                AssignmentFile.read(folder.resolve("assignment.yaml")).part("p").exercise();
        List<String> hidden = work.scored().tests().stream()
                .flatMap(test -> test.input().lines())
                .map(line -> line.substring(0, 9))
                .toList();
        assertThat(folder.resolve("out/appeals/telltale.html")).content(UTF_8).contains(hidden);
        assertThat(folder.resolve("out/students/telltale.html"))
                .content(UTF_8)
                .doesNotContain(hidden)
                .contains("IllegalStateException: "
                        + work.examples().tests().get(0).input().substring(0, 9));
    }

    @Test
    void anOverrideSurvivesRerunsAndAnAppealKeepsTheLastOptions() throws IOException {
        assign("late: {percent-per-day: 10}");
        write("a.java", bfs());
        write("b.zip", "no zip");
        assertThat(Downloads.points(
                        grade("--late", write("days.csv", "id,days late\na,1")).json()))
                .containsExactly("a 9.0", "b null");
        assertThat(grade("--student", "b", "--override", "4").err()).contains("--override needs --reason");
        assertThat(Downloads.points(grade("--student", "b", "--override", "4", "--reason", "shown in class")
                        .json()))
                .containsExactly("a 9.0", "b 4.0");
        write("roster.csv", "id,login\n007,b\n008,a\n");
        assertThat(Downloads.points(grade().json())).containsExactly("007 4.0", "008 9.0");
        assertThat(folder.resolve("out/students/a.html")).doesNotExist();
        assertThat(folder.resolve("out/grades.csv"))
                .content(UTF_8)
                .startsWith("\uFEFFid,name,status,points")
                .contains("007\t", "shown in class");
        assertThat(grade("--student", "b", "--override", "none")
                        .json()
                        .at("/students/0/status")
                        .asText())
                .isEqualTo("unreadable");
    }

    @Test
    void anAppealKeepsTheLanguageAndBringsItsPageUpToDate() throws IOException {
        assign("");
        write("a.java", "no code");
        grade("--lang", "zh");
        grade("--student", "a", "--reveal");
        grade("--student", "a", "--override", "4", "--reason", "shown in class");
        assertThat(folder.resolve("out/appeals/a.html"))
                .content(UTF_8)
                .contains("lang=\"zh-CN\"", "shown in class", ">+4<");
        grade("--student", "a", "--lang", "en");
        assertThat(folder.resolve("out/index.html")).content(UTF_8).contains("lang=\"en\"");
    }

    @Test
    void sheetsHoldUntilTheFolderStartsOverAndALimitThatWasLeftOutIsPointedOut() throws IOException {
        assign("");
        write("b.zip", "no zip");
        Path roster = write("people.csv", "id,name\nb,Bo Roe\n");
        assertThat(grade("--roster", roster, "--isolation", "jvm").err()).doesNotContain("--roster");

        Outcome forgetful = grade();

        assertThat(forgetful.err())
                .contains("The last run here had --isolation, and this one has not.", "As in the last run: --roster=");
        assertThat(forgetful.out()).contains("Bo Roe");
        assertThat(grade("--start-over").out()).doesNotContain("Bo Roe");
    }

    @Test
    void aQueueInheritsNoIsolationSinceItsWorkersHaveTheirOwn() {
        Writer ignored = Writer.nullWriter();
        Terminal terminal = Terminal.of(
                InputStream.nullInputStream(), new PrintWriter(ignored), new PrintWriter(ignored), false, Map.of());
        LastRun last = LastRun.of(folder, List.of("--isolation=jvm"));

        assertThat(List.of("--jobs=1", "--queue=amqp://localhost"))
                .map(option -> Call.parse(new GradeCommand().manual(), List.of(option), terminal))
                .map(call -> new LastingOptions(call, List.of(), folder).after(last))
                .map(call -> call.has(SubmissionFlags.ISOLATION))
                .containsExactly(true, false);
    }

    @ParameterizedTest
    @CsvSource({"--canvas, a.csv, b.csv", "--lang, en, zh", "--encoding-of, a=GBK, a=UTF-8", "--jobs, 1, 2"})
    void anOptionWithTwoValuesIsRefused(String option, String first, String second) {
        Outcome outcome = grade(option, first, option, second);

        assertThat(outcome.err()).contains(option + " is given twice, as '" + first + "' and as '" + second + "'");
        assertThat(outcome.code()).isEqualTo(2);
    }

    @Test
    void anAssignmentInAZipIsNotPassedOver() throws IOException {
        Path zip = folder.resolve("class.zip");
        ZipFiles.write(zip, "", NewFiles.encoded(Map.of("assignment.yaml", "schema: 1", "a.zip", "-", "b.zip", "-")));
        assertThat(Outcome.of("grade", zip, "--out", folder.resolve("out")).err())
                .contains("unpack the class, or give --assignment or --problem");
        assertThat(Outcome.of("grade", zip, "--out", folder.resolve("out"), "--problem", "eight")
                        .out())
                .contains("2 unreadable");
    }

    @Test
    void ofSeveralAttemptsTheLastCountsOrTheBestAfterItsPenalty() throws IOException {
        write("T_a_attempt_2027-01-15-10-00-00_A.java", bfs());
        write("T_a_attempt_2027-01-17-10-00-00_A.java", bfs());
        String late = "late: {due: 2027-01-15, percent-per-day: 25}\n";
        assign(late);
        assertThat(Downloads.points(grade().json())).containsExactly("a 5.0");
        assign(late + "attempts: best");
        assertThat(Downloads.points(grade().json())).containsExactly("a 10.0");
    }

    @Test
    void aClassNeedsOnlyAProblemAndOneStudentMayHaveTheirOwnEncoding() throws IOException {
        write("tests/t.in", "123456708 123456780");
        String source = "class Main { public static void main(String[] 参数) { System.out.println(\"1 r\"); } }";
        write("=a.java", source);
        Files.writeString(folder.resolve("b.java"), source, Charset.forName("GBK"));
        assertThat(Downloads.points(grade("--tests", folder.resolve("tests"), "--encoding-of", "b=GBK")
                        .json()))
                .containsExactly("=a 100.0", "b 100.0");
        assertThat(folder.resolve("out/grades.csv")).content(UTF_8).contains("\n'=a,");
    }
}
