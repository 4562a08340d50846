package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.course.sheet.Sheet;

/** The downloads and sheets of {@code testdata/uploads}. */
@Tag("slow")
class UploadCasesTest {
    private static final Path CASES = Path.of("../../testdata/uploads");

    @TempDir
    Path out;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            canvas-excused-becomes-zero | 20270001 100.0, 20270004 null, 20270007 null | 100.00, 100, EX, 88.00
            canvas-link-gets-zero       | 20270001 100.0, 20270005 null                | 100.00, 100, _
            canvas-columns-moved        | 20270001 100.0                               | 100.00, 100
            moodle-lateness-ignored     | 502 70.0                                     | 70
            moodle-group-gets-zero      | 501 100.0, 502 100.0                         | 100, 100
            sv-zero-unexplained         | ada 100.0                                    |
            """)
    void anAssignmentsClassGetsItsMarks(String name, String points, String cells) throws IOException {
        Path folder = CASES.resolve(name);
        String sheet = name.startsWith("canvas") ? "gradebook.csv" : "worksheet.csv";

        check(
                folder.resolve("subs"),
                "--assignment=" + folder.resolve("assignment.yaml"),
                folder.resolve(sheet),
                points,
                cells);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moodle-group            | moodle-group | 11 0.0, 12 100.0, 13 0.0, 14 100.0 | 0, 100, 0, 100
            moodle-41               | moodle-de    | 11 100.0, 12 100.0                 | 100, 100
            moodle-blind            | moodle-blind | 11 100.0, 12 0.0                   | 100, 0
            canvas-group            | canvas | S1 100.0, S2 null, S3 null, S4 null, S5 null  | 100, _, EX, 88.00, N/A
            canvas-group-underscore | canvas | S1 100.0, S2 100.0, S3 null, S4 null, S5 null | 100, 100, EX, 88.00, N/A
            canvas-anon             | none         | anon_Qq7Rt 100.0, anon_aB3xZ 100.0 |
            """)
    void aProblemsClassGetsItsMarks(String download, String sheet, String points, String cells) throws IOException {
        Path folder = CASES.resolve("more");

        check(
                folder.resolve(download + ".zip"),
                "--problem=" + folder.resolve("sum"),
                folder.resolve(sheet + ".csv"),
                points,
                cells);
    }

    private void check(Path download, String asked, Path sheet, String points, String cells) throws IOException {
        String system = download.toString().contains("canvas-") ? "canvas" : "moodle";
        Stream<String> upload = Files.exists(sheet) ? Stream.of("--" + system + "=" + sheet) : Stream.empty();

        JsonNode results = Outcome.of(Stream.concat(Stream.of("grade", download, asked, "--out", out, "--json"), upload)
                        .toArray())
                .json();

        assertThat(String.join(", ", Downloads.points(results))).isEqualTo(points);
        if (cells != null) {
            Sheet written = Sheet.read(out.resolve(system + "-upload.csv"), UTF_8);
            OptionalInt column = written.column("Grade", "Bewertung", "Adding (4411)", "Lab (77)");
            assertThat(written.rows()).map(row -> row.cell(column).orElse("_")).endsWith(cells.split(", "));
            assertThat(written.column("id", "identifier")).isPresent();
        }
    }
}
