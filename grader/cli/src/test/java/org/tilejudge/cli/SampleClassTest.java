package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.support.NewFiles;

/** The sample class is judged once. After that, each download of it finds the same submissions in the cache. */
@Tag("slow")
class SampleClassTest {
    private static final Path CLASS = Path.of("../../testdata/sample-class");
    /** Each is bfs 25, iddfs 25, heuristic 15, paper 15 and report 20, then the points. */
    private static final List<String> MARKS = List.of(
            "25 25 15 15 20 = 100",
            // Three days late less one of extension: 98 less 20%.
            "25 25 15 15 18 = 78.4",
            "25 25 15 15 12 = 92",
            // One of the five IDDFS tests runs out of time.
            "25 20 0 0 null = null",
            "0 0 0 0 14.5 = 14.5",
            // A flag costs nothing, and an optimal path is no longer than the paper's.
            "25 25 0 15 10 = 75",
            "0 0 0 0 0 = 0",
            "0 0 0 0 0 = 0",
            "0 0 0 0 8 = 8",
            "0 0 0 0 15 = 15",
            "0 0 0 0 16 = 16",
            "0 0 0 0 0 = 0");

    private static final String WORKSHEET =
            "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments";

    @TempDir
    static Path scratch;

    private static JsonNode results;
    private static List<String> names;

    @BeforeAll
    static void grade() throws IOException {
        results = Outcome.of("grade", CLASS, "--out", scratch.resolve("out"), "--json")
                .json();
        names = results.get("students")
                .valueStream()
                .map(student -> student.get("name").asText())
                .toList();
    }

    private static List<String> marks(JsonNode json) {
        return json.get("students")
                .valueStream()
                .map(student -> student.get("parts")
                                .valueStream()
                                .map(part -> part.get("points").toString())
                                .collect(joining(" "))
                        + " = " + student.get("points"))
                .map(line -> line.replace(".0", ""))
                .toList();
    }

    private static String id(int index) {
        return String.valueOf(20270001 + index);
    }

    private static JsonNode grade(String system, Object... options) throws IOException {
        Charset encoding = system.equals("chaoxing") ? Charset.forName("GBK") : UTF_8;
        Map<String, byte[]> files = new TreeMap<>();
        for (int index = 0; index < names.size() - 1; index++) {
            Path own = CLASS.resolve("submissions").resolve(id(index));
            String name = names.get(index);
            byte[] zip = Downloads.zip(Downloads.files(own, ""), encoding);
            switch (system) {
                case "canvas" ->
                    files.put(
                            name.replaceFirst("(.*) (.*)", "$2$1").toLowerCase(Locale.ROOT)
                                    + (index == 1 ? "_LATE_" : "_") + (900 - index) + "_" + (7000 + index)
                                    + "_work.zip",
                            zip);
                case "moodle" -> files.put(name + "_" + (500 - index) + "_assignsubmission_file_/work.zip", zip);
                case "blackboard" ->
                    files.put(
                            "Course design_" + id(index) + "_attempt_2027-01-1" + (index == 1 ? 8 : 5)
                                    + "-09-30-00_work.zip",
                            zip);
                case "chaoxing" -> files.put("课程设计/" + id(index) + "-" + name + ".zip", zip);
                default -> files.putAll(Downloads.files(own, "design-submissions/design-" + id(index) + "/"));
            }
        }
        Path download = Files.write(scratch.resolve(system + ".zip"), Downloads.zip(files, encoding));
        Stream<Object> usual = Stream.of(
                "grade",
                download,
                "--assignment",
                CLASS.resolve("assignment.yaml"),
                "--name-encoding",
                encoding,
                "--out",
                scratch.resolve("out"),
                "--start-over",
                "--json");
        return Outcome.of(Stream.concat(usual, Stream.of(options)).toArray()).json();
    }

    @Test
    void eachStudentGetsTheMarksThatTheAssignmentGives() {
        assertThat(marks(results)).isEqualTo(MARKS);
        assertThat(results.get("students")
                        .valueStream()
                        .map(student -> student.get("verdict").asText()))
                .containsExactly("AC", "AC", "AC", "TLE", "WA", "CE", "RE", "WA", "TV", "CE", "TV", "null");
    }

    @Test
    void eachCheatIsListed() throws IOException {
        assertThat(results.get("attention")
                        .valueStream()
                        .map(notice -> notice.get("kind").asText() + " "
                                + notice.get("student").asText())
                        .filter(line -> !line.startsWith("not-run") && !line.startsWith("zero")))
                .containsExactly(
                        "setup null",
                        "pending 20270004",
                        "same-algorithm 20270006",
                        "other-algorithm 20270006",
                        "table 20270009",
                        "no-work 20270007",
                        "no-work 20270008",
                        "structure 20270011",
                        "late 20270002",
                        "missing 20270012");
        assertThat(results.get("similar").findValuesAsText("page")).containsExactly("pairs/20270001+20270003.html");
        JsonSamples.assertKept("grade-similar", "{\"similar\": " + results.get("similar") + "}", scratch);
    }

    @ParameterizedTest
    @ValueSource(strings = {"canvas", "moodle", "blackboard", "chaoxing", "github"})
    void everyCourseSystemsDownloadGetsThoseMarks(String system) throws IOException {
        assertThat(marks(grade(system))).isEqualTo(MARKS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"canvas", "moodle", "chaoxing"})
    void theyStandInTheRightRowsOfBothSheets(String system) throws IOException {
        List<String> canvas = new ArrayList<>(List.of(
                "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Design (2)",
                "    Points Possible,,,,,10.00,100.00"));
        List<String> moodle = new ArrayList<>(List.of(WORKSHEET));
        for (int index = names.size() - 1; index >= 0; index--) {
            canvas.add("\"" + names.get(index).replaceFirst("(.*) (.*)", "$2, $1") + "\"," + (900 - index) + ","
                    + id(index) + ",,A,7,");
            moodle.add("Participant " + (500 - index) + "," + names.get(index) + ",,100.00,-,");
        }
        grade(
                system,
                "--canvas",
                Files.write(scratch.resolve("c.csv"), canvas),
                "--grade-column",
                "Design",
                "--moodle",
                Files.write(scratch.resolve("m.csv"), moodle));
        List<String> inCanvas = Files.readAllLines(scratch.resolve("out/canvas-upload.csv"));
        List<String> inMoodle = Files.readAllLines(scratch.resolve("out/moodle-upload.csv"));
        assertThat(inCanvas.get(0)).endsWith("Section,Design (2)");
        for (int index = 0; index < names.size(); index++) {
            String points = MARKS.get(index).replaceFirst(".*= (null)?", "");
            assertThat(inCanvas.get(names.size() + 1 - index)).endsWith(id(index) + ",,A," + points);
            assertThat(inMoodle.get(names.size() - index))
                    .startsWith("Participant " + (500 - index) + "," + names.get(index) + "," + points + ",100.00,-,");
        }
    }

    @Test
    void everyZeroIsListedWithItsCause() {
        assertThat(results.get("students")
                        .valueStream()
                        .filter(student -> student.get("parts")
                                .valueStream()
                                .anyMatch(part -> !part.get("verdict").isNull()
                                        && part.get("points").asDouble() == 0)))
                .isNotEmpty()
                .allSatisfy(student -> assertThat(results.get("attention")
                                .valueStream()
                                .filter(notice -> notice.get("student").equals(student.get("id")))
                                .map(notice -> notice.get("kind").asText()))
                        .containsAnyOf("zero", "not-run", "no-work", "table", "structure"));
    }

    @Nested
    class AtTheDesk extends MarkingInABrowser {
        @Override
        Path gradeUnmarked() throws IOException {
            List<String> worksheet = new ArrayList<>(List.of(WORKSHEET));
            names.forEach(
                    name -> worksheet.add("Participant " + (501 - worksheet.size()) + "," + name + ",,100.00,-,"));
            grade(
                    "moodle",
                    "--moodle",
                    Files.write(scratch.resolve("w.csv"), worksheet),
                    "--marks",
                    Files.writeString(scratch.resolve("none.csv"), "id,report\n"));
            Path copy = scratch.resolve("desk");
            NewFiles.write(copy, Downloads.files(scratch.resolve("out"), ""));
            return copy;
        }
    }
}
