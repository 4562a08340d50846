package org.tilejudge.course.sheet;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** What a person gave for a part. */
public record ManualMark(Points points, String comment) {
    /** Reads each student's marks by part. A part has a column of its name, and one such as {@code report comment}. */
    public static ByStudent<Map<Part, ManualMark>> read(
            Sheet sheet, Assignment assignment, Collection<Person> students) {
        List<Part> manual = assignment.parts().stream().filter(Part::isManual).toList();
        boolean single = manual.size() == 1;
        Map<Part, Function<Sheet.Row, Optional<ManualMark>>> readers = new HashMap<>();
        for (Part part : manual) {
            OptionalInt points = single
                    ? sheet.column(part.id(), part.title(), "points", "mark", "score", "成绩", "分数")
                    : sheet.column(part.id(), part.title());
            String own = part.id() + " comment";
            OptionalInt comment = single ? sheet.column(own, "comment", "comments", "评语") : sheet.column(own);
            if (points.isPresent()) {
                readers.put(
                        part,
                        row -> row.value(
                                points,
                                text -> new ManualMark(
                                        Points.parse(text).within(part.points()),
                                        row.cell(comment).orElse(""))));
            }
        }
        if (readers.isEmpty()) {
            throw manual.isEmpty()
                    ? new InputException(Message.of("course.sheet.no-manual-part", sheet.file()))
                    : sheet.lacks(Message.of(
                            "course.sheet.column",
                            manual.stream()
                                    .map(part -> Message.verbatim(part.id()))
                                    .reduce((some, more) -> Message.of("text.or", some, more))
                                    .orElseThrow()));
        }
        return ByStudent.of(sheet, students).map(row -> {
            Map<Part, ManualMark> marks = new HashMap<>();
            readers.forEach((part, reader) -> reader.apply(row).ifPresent(mark -> marks.put(part, mark)));
            return marks;
        });
    }
}
