package org.tilejudge.course.upload;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.assignment.Deadline;
import org.tilejudge.course.grading.GradeChange;
import org.tilejudge.course.sheet.Lateness;
import org.tilejudge.course.sheet.Roster;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.course.sheet.SystemRecord;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** Canvas's gradebook export. All other columns are left out, so that an upload can't bring back their old values. */
public record CanvasUpload(Sheet sheet, int column, List<Roster.Entry> people) implements Upload {
    private static final Pattern ASSIGNMENT = Pattern.compile("(.*) \\(\\d+\\)");
    /** The importer knows them only in this order, and before any assignment. */
    private static final List<String> IDENTIFYING = List.of(
            "Student",
            "LastName",
            "FirstName",
            "ID",
            "SIS User ID",
            "SIS Login ID",
            "Integration ID",
            "Root Account",
            "Section");

    /** Finds the assignment's column: the one that is named, the only one, or the one with its title. */
    public static CanvasUpload of(Sheet sheet, @Nullable String named, String title) {
        List<String> assignments = sheet.heading().stream()
                .map(String::strip)
                .filter(ASSIGNMENT.asMatchPredicate())
                .toList();
        if (sheet.column("id").isEmpty() || assignments.isEmpty()) {
            throw sheet.lacks(Message.of("course.upload.canvas-columns"));
        }
        String wanted = requireNonNullElse(named, title);
        List<String> fitting = assignments.stream()
                .filter(name -> (named == null && assignments.size() == 1)
                        || name.equals(wanted)
                        || ASSIGNMENT.matcher(name).replaceFirst("$1").equalsIgnoreCase(wanted))
                .toList();
        if (fitting.size() != 1) {
            throw new InputException(Message.of(
                    "course.upload.choose-column", sheet.file(), Texts.clip(String.join(", ", assignments), 400)));
        }
        int column = sheet.heading().stream().map(String::strip).toList().indexOf(fitting.get(0));
        return new CanvasUpload(sheet, column, Roster.ofGradebook(sheet));
    }

    @Override
    public GradeChange.Against system() {
        return GradeChange.Against.CANVAS;
    }

    @Override
    public Optional<String> maximum() {
        return sheet.rows().stream()
                .filter(row ->
                        row.cells().stream().anyMatch(cell -> cell.strip().equalsIgnoreCase("Points Possible")))
                .findFirst()
                .flatMap(row -> row.cell(OptionalInt.of(column)));
    }

    @Override
    public SystemRecord recordOf(Sheet.Row row, Deadline deadline) {
        return new SystemRecord(sheet.fileName(), cellOf(row), "", Message.NONE, Lateness.UNSAID, "");
    }

    @Override
    public List<List<String>> lines(Map<Sheet.Row, Filling> fillings) {
        Set<Sheet.Row> students = people.stream().map(Roster.Entry::row).collect(toSet());
        OptionalInt id = sheet.column("id");
        int[] kept = IDENTIFYING.stream()
                .map(sheet::column)
                .flatMapToInt(OptionalInt::stream)
                .toArray();
        List<List<String>> lines = new ArrayList<>();
        List<String> heading = sheet.heading().stream().map(String::strip).toList();
        lines.add(line(heading, kept, heading.get(column)));
        for (Sheet.Row row : sheet.rows()) {
            Filling filling = fillings.get(row);
            List<String> line =
                    line(row.cells(), kept, filling == null ? row.cells().get(column) : filling.cell());
            // Any other row with an id is the test student's.
            if (students.contains(row)
                    || (row.cell(id).isEmpty() && !line.stream().allMatch(String::isBlank))) {
                lines.add(line);
            }
        }
        return lines;
    }

    private static List<String> line(List<String> cells, int[] kept, String grade) {
        return Stream.concat(Arrays.stream(kept).mapToObj(cells::get), Stream.of(grade))
                .toList();
    }
}
