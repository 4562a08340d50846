package org.tilejudge.course.sheet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Merges the sheets of manual marks. A part has a column of its name, and one such as {@code report comment}. */
public final class MarkSheets {
    private final Map<Cell, Given> own = new LinkedHashMap<>();
    private final Map<Cell, Given> shared = new LinkedHashMap<>();

    private record Cell(Person student, Part part) {}

    private record Given(ManualMark mark, Sheet.Row row) {}

    private record Columns(Part part, OptionalInt points, OptionalInt comment) {
        ManualMark in(Sheet.Row row) {
            return new ManualMark(
                    row.value(points, text -> Points.parse(text).within(part.points()))
                            .orElse(null),
                    row.cell(comment).orElse(""));
        }
    }

    private MarkSheets() {}

    /**
     * Reads each student's marks by part. Their own goes before their group's, and sheets that disagree are refused.
     */
    public static ByStudent<Map<Part, ManualMark>> read(
            List<Sheet> sheets, Assignment assignment, Collection<Person> students) {
        MarkSheets all = new MarkSheets();
        List<Notice> notices = new ArrayList<>();
        for (Sheet sheet : sheets) {
            List<Columns> parts = withBareComment(columns(sheet, assignment), sheet, notices);
            StudentRows rows = StudentRows.of(sheet, students);
            for (Columns columns : parts) {
                add(rows.own(), columns, all.own);
                add(rows.shared(), columns, all.shared);
            }
            notices.addAll(rows.notices());
        }
        Map<Person, Map<Part, ManualMark>> marks = new HashMap<>();
        Stream.of(all.shared, all.own)
                .forEach(level ->
                        level.forEach((cell, given) -> marks.computeIfAbsent(cell.student, first -> new HashMap<>())
                                .merge(cell.part, given.mark, (ofGroup, ofMember) -> ofMember.over(ofGroup))));
        return new ByStudent<>(marks, notices);
    }

    private static void add(Map<Person, Sheet.Row> rows, Columns columns, Map<Cell, Given> level) {
        rows.forEach((student, row) -> {
            ManualMark mark = columns.in(row);
            Cell cell = new Cell(student, columns.part);
            if (mark.points() != null || !mark.comment().isEmpty()) {
                level.merge(cell, new Given(mark, row), (earlier, later) -> merged(cell, earlier, later));
            }
        });
    }

    private static Given merged(Cell cell, Given earlier, Given later) {
        Points first = earlier.mark.points();
        Points second = later.mark.points();
        if (first != null && second != null && !first.equals(second)) {
            throw later.row.fault(Message.of(
                    "course.sheet.disagree", cell.student, cell.part.id(), second, first, earlier.row.place()));
        }
        return new Given(later.mark.over(earlier.mark), first == null ? later.row : earlier.row);
    }

    private static List<Columns> columns(Sheet sheet, Assignment assignment) {
        List<Part> manual = assignment.manualParts();
        if (manual.isEmpty()) {
            throw new InputException(Message.of("course.sheet.no-manual-part", sheet.file()));
        }
        List<Columns> all = manual.stream()
                .map(part -> new Columns(
                        part,
                        manual.size() == 1
                                ? sheet.onlyColumn(part.id(), part.title(), "points", "mark", "score", "成绩", "分数")
                                : sheet.onlyColumn(part.id(), part.title()),
                        sheet.onlyColumn(part.id() + " comment")))
                .toList();
        if (all.stream().allMatch(columns -> columns.points.isEmpty())) {
            throw sheet.lacks(Message.of(
                    "course.sheet.column",
                    manual.stream()
                            .map(part -> Message.verbatim(part.id()))
                            .reduce((some, more) -> Message.of("text.or", some, more))
                            .orElseThrow()));
        }
        return all;
    }

    /** A column of comments that names no part is for the one part that the sheet marks. */
    private static List<Columns> withBareComment(List<Columns> all, Sheet sheet, List<Notice> notices) {
        List<Columns> marked =
                all.stream().filter(columns -> columns.points.isPresent()).toList();
        if (marked.stream().allMatch(columns -> columns.comment.isPresent())) {
            return all;
        }
        OptionalInt bare = sheet.onlyColumn("comment", "comments", "评语");
        Columns first = marked.get(0);
        if (marked.size() == 1) {
            return all.stream()
                    .map(columns -> columns.equals(first) ? new Columns(first.part, first.points, bare) : columns)
                    .toList();
        }
        if (sheet.rows().stream().anyMatch(row -> row.cell(bare).isPresent())) {
            notices.add(new Notice(
                    Notice.Kind.UNMATCHED,
                    null,
                    Message.of(
                            "course.sheet.whose-comment",
                            sheet.file(),
                            sheet.heading().get(bare.orElseThrow()),
                            first.part.id())));
        }
        return all;
    }
}
