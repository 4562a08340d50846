package org.tilejudge.course.upload;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Deadline;
import org.tilejudge.course.grading.GradeChange;
import org.tilejudge.course.sheet.Lateness;
import org.tilejudge.course.sheet.Roster;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.course.sheet.SystemRecord;
import org.tilejudge.message.Message;

/** Moodle's grading worksheet. It goes back with all its columns, since the importer needs the time of each grade. */
public final class MoodleUpload implements Upload {
    /** What stands between the statements of a status. */
    private static final String BETWEEN = " - ";

    private static final Pattern ENGLISH_STATUS = Pattern.compile("(Submitted|Draft).*");
    /** As in {@code 2 days 10 hours late}. The two largest units are written, and the rest is dropped. */
    private static final Pattern LATE = Pattern.compile(
            "(?:(\\d{1,2}) years? )?(?:(\\d{1,3}) days? )?(\\d+ hours? )?(\\d+ mins? )?(?:\\d+ secs? )?late");

    private final Sheet sheet;
    private final WorksheetColumns columns;
    private final List<Roster.Entry> people;

    /** Takes the name of the grade's column, if the instructor gave one. */
    public MoodleUpload(Sheet sheet, @Nullable String named) {
        this.sheet = sheet;
        this.columns = WorksheetColumns.of(sheet, named);
        Sheet labelled = sheet.renamed(columns.identifier(), "identifier");
        this.people = Roster.ofWorksheet(
                columns.name().isEmpty()
                        ? labelled
                        : labelled.renamed(columns.name().getAsInt(), "name"));
        for (Roster.Entry entry : people) {
            if (entry.person().aliases().stream().noneMatch(alias -> alias.startsWith(Person.MOODLE))) {
                throw entry.row().fault(Message.of("course.upload.no-participant"));
            }
        }
    }

    @Override
    public GradeChange.Against system() {
        return GradeChange.Against.MOODLE;
    }

    @Override
    public Sheet sheet() {
        return sheet;
    }

    @Override
    public int column() {
        return columns.grade();
    }

    @Override
    public List<Roster.Entry> people() {
        return people;
    }

    @Override
    public Optional<String> maximum() {
        return sheet.rows().stream().findFirst().flatMap(row -> row.cell(columns.maximum()));
    }

    @Override
    public SystemRecord recordOf(Sheet.Row row, Deadline deadline) {
        List<String> status = List.of(row.cell(columns.status()).orElse("").split(BETWEEN, -1));
        Optional<String> submitted = row.cell(columns.submitted()).filter(cell -> !cell.equals("-"));
        Optional<String> extension = extension(row, deadline);
        Message activity = Message.NONE;
        if (submitted.isPresent() || ENGLISH_STATUS.matcher(status.get(0)).matches()) {
            activity = Message.of("course.absent.submitted", sheet.fileName(), submitted.orElse(status.get(0)));
        } else if (extension.isPresent()) {
            activity = Message.of("course.absent.extension", sheet.fileName(), extension.get());
        }
        Optional<Lateness> lateness = submitted
                .filter(any -> deadline.due() != null)
                .flatMap(time -> byTimes(time, extension, deadline))
                .or(() -> byStatus(status));
        String unread = lateness.isEmpty() && submitted.isPresent() && deadline.due() != null && deadline.costs()
                ? extension.filter(text -> WorksheetTimes.in(text).isEmpty()).orElse(submitted.get())
                : "";
        return new SystemRecord(
                sheet.fileName(), cellOf(row), status.get(0), activity, lateness.orElse(Lateness.UNSAID), unread);
    }

    @Override
    public List<List<String>> lines(Map<Sheet.Row, Filling> fillings) {
        List<List<String>> lines = new ArrayList<>(List.of(sheet.heading()));
        for (Sheet.Row row : sheet.rows()) {
            List<String> cells = new ArrayList<>(row.cells());
            Filling filling = fillings.get(row);
            if (filling != null) {
                cells.set(column(), filling.cell());
                columns.comments().stream()
                        .filter(comments -> cells.get(comments).isBlank()
                                || MoodleComment.isOurs(cells.get(comments), filling.grade()))
                        .forEach(comments -> cells.set(comments, MoodleComment.of(filling.grade())));
            }
            lines.add(cells);
        }
        return lines;
    }

    /** An extension is the last statement of the status. A user's or a group's own due date serves as one too. */
    private Optional<String> extension(Sheet.Row row, Deadline deadline) {
        return row.cells().subList(0, column()).stream()
                .filter(cell -> cell.contains(BETWEEN))
                .flatMap(cell -> Stream.of(cell.split(BETWEEN, -1)).skip(1))
                .filter(WorksheetTimes::isOne)
                .findFirst()
                .or(() -> row.cell(columns.dueDate())
                        .filter(cell -> WorksheetTimes.in(cell)
                                .filter(due -> deadline.daysLate(due) > 0)
                                .isPresent()));
    }

    private static Optional<Lateness> byTimes(String submitted, Optional<String> extension, Deadline deadline) {
        Optional<Deadline> own = extension.isEmpty()
                ? Optional.of(deadline)
                : WorksheetTimes.in(extension.get()).map(deadline::movedTo);
        return WorksheetTimes.in(submitted)
                .flatMap(time -> own.map(extended -> {
                    int days = deadline.daysLate(time);
                    return new Lateness(days, Math.max(0, days - extended.daysLate(time)));
                }));
    }

    /** An English status counts from Moodle's own due date or the extension. Seconds alone are within its minute. */
    private static Optional<Lateness> byStatus(List<String> status) {
        if (!ENGLISH_STATUS.matcher(status.get(0)).matches()) {
            return Optional.empty();
        }
        int days = status.stream()
                .map(LATE::matcher)
                .filter(late ->
                        late.matches() && IntStream.rangeClosed(1, 4).anyMatch(unit -> late.group(unit) != null))
                .mapToInt(late -> 365 * number(late.group(1)) + number(late.group(2)) + 1)
                .sum();
        return Optional.of(new Lateness(days, 0));
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
