package org.tilejudge.course.sheet;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Deadline;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Times;

/**
 * What a sheet says of when one student's work came.
 *
 * @param days how late their last attempt was, or {@code null} to go by the course system's names
 * @param extension the days that they were granted
 */
public record Lateness(@Nullable Integer days, int extension) {
    /** For a student who has no row. */
    public static final Lateness UNSAID = new Lateness(null, 0);

    /** Reads the columns {@code days late}, {@code submitted} and {@code extension}, of which one must be there. */
    public static ByStudent<Lateness> read(Sheet sheet, Deadline deadline, Collection<Person> students) {
        OptionalInt days = sheet.onlyColumn("days late", "late days", "迟交天数");
        OptionalInt time = sheet.onlyColumn("submitted", "提交时间");
        OptionalInt extension = sheet.onlyColumn("extension", "extension days", "延期天数");
        if (days.isEmpty() && time.isEmpty() && extension.isEmpty()) {
            throw sheet.lacks(Message.of("course.sheet.late-columns"));
        }
        Function<Sheet.Row, Lateness> reader = row -> {
            if (row.cell(time).isPresent() && deadline.due() == null) {
                throw row.fault(Message.of("course.sheet.no-due"));
            }
            return new Lateness(
                    row.value(days, Lateness::days)
                            .or(() -> row.value(time, Times::parse).map(deadline::daysLate))
                            .orElse(null),
                    row.value(extension, Lateness::days).orElse(0));
        };
        StudentRows rows = StudentRows.of(sheet, students);
        Map<Person, Lateness> said = new HashMap<>();
        rows.shared().forEach((member, row) -> said.put(member, reader.apply(row)));
        rows.own().forEach((student, row) -> said.merge(student, reader.apply(row), (group, own) -> own.over(group)));
        return new ByStudent<>(said, rows.notices());
    }

    /** Returns this where it says how late the work was, and else the other, with the longer extension. */
    public Lateness over(Lateness other) {
        return new Lateness(days != null ? days : other.days, Math.max(extension, other.extension));
    }

    private static int days(String text) {
        Matcher number = Pattern.compile("(\\d{1,4})([.,]0+)?(E\\+0+)?")
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC));
        if (!number.matches()) {
            throw new InputException(Message.of("course.sheet.days", Texts.clip(text)));
        }
        return Integer.parseInt(number.group(1));
    }
}
