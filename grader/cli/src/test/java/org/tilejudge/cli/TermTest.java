package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.ZipFiles;

/** One term at the command line, from the first download to an appeal on an assistant's machine. */
@Tag("slow")
class TermTest {
    private static final String ASSIGNMENT = """
            schema: 1
            title: Adding
            late: {due: 2027-01-15, percent-per-day: 10}
            parts:
              add: {points: 80, problem: ./sum}
              report: {points: 20, score: manual}
            """;
    private static final String GRADEBOOK = """
            Student,ID,SIS User ID,SIS Login ID,Section,Adding (7)
                Points Possible,,,,,50.00
            "Li, Wei",101,S1,w,A,
            "Ng, Ann",102,S2,a,A,
            "Roe, Bo",103,S3,b,A,
            "Um, Cy",104,S4,c,A,EX
            """;

    @TempDir
    Path folder;

    @Test
    void eachStepGivesTheMarksThatWereWorkedOutBeforehand() throws IOException {
        Path desk = folder.resolve("desk");
        Path report = folder.resolve("report");
        writeTheInstructorsFiles(desk);
        Path first = zip(
                desk.resolve("first.zip"),
                Map.of("liwei_101_1_Main.java", program("+"), "ngann_102_2_Main.java", program("-")));
        Path late = zip(desk.resolve("late.zip"), Map.of("roebo_LATE_103_3_Main.java", program("+")));

        assertThat(Downloads.points(grade(
                        report,
                        first,
                        "--assignment",
                        desk.resolve("assignment.yaml"),
                        "--canvas",
                        desk.resolve("gradebook.csv"))))
                .containsExactly("S1 null", "S2 null", "S3 0.0", "S4 null");
        assertThat(changes(grade(report, late))).containsExactly("S3 0.0 null");
        assertThat(Downloads.points(
                        grade(report, "--marks", desk.resolve("one.csv"), "--marks", desk.resolve("two.csv"))))
                .containsExactly("S1 60.0", "S2 50.0", "S3 49.5", "S4 null");

        Files.writeString(desk.resolve("sum/2.ans"), "4");
        assertThat(changes(grade(report, first))).containsExactly("S2 50.0 10.0", "S1 60.0 100.0", "S3 49.5 85.5");

        Path moved = Files.move(report, folder.resolve("assistant's copy"));
        UserFiles.discard(desk);
        assertThat(changes(grade(
                        moved, "--student", "S2", "--part", "add", "--override", "40", "--reason", "A wrong sign")))
                .containsExactly("S2 10.0 50.0");
        Path again = Files.move(moved, report);
        assertThat(changes(grade(again, "--rejudge"))).isEmpty();
        assertThat(again.resolve("canvas-upload.csv"))
                .content(UTF_8)
                .contains("S1,w,A,50\n", "S2,a,A,25\n", "S3,b,A,42.75\n", "S4,c,A,EX\n");
    }

    private static void writeTheInstructorsFiles(Path desk) {
        // The second answer is the instructor's slip.
        NewFiles.write(
                desk,
                NewFiles.encoded(Map.of(
                        "assignment.yaml",
                        ASSIGNMENT,
                        "sum/1.in",
                        "1 2",
                        "sum/1.ans",
                        "3",
                        "sum/2.in",
                        "2 2",
                        "sum/2.ans",
                        "0",
                        "gradebook.csv",
                        GRADEBOOK,
                        "one.csv",
                        "id,report\nS1,20\nS2,\n",
                        "two.csv",
                        "id,report\nS2,10\nS3,15\n")));
    }

    private static JsonNode grade(Path report, Object... arguments) throws IOException {
        Outcome outcome = Outcome.of(Stream.concat(Stream.of("grade", "--out", report, "--json"), Stream.of(arguments))
                .toArray());
        assertThat(outcome.code()).as(outcome.err()).isZero();
        return outcome.json();
    }

    private static Stream<String> changes(JsonNode results) {
        return results.get("changes")
                .valueStream()
                .filter(change -> change.get("against").asText().equals("last-run"))
                .map(change -> change.get("id").asText() + " " + change.get("from") + " " + change.get("to"));
    }

    private static Path zip(Path file, Map<String, String> sources) {
        ZipFiles.write(file, "", NewFiles.encoded(sources));
        return file;
    }

    private static String program(String sign) {
        return "class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in);"
                + " System.out.println(in.nextInt() " + sign + " in.nextInt()); } }";
    }
}
