package org.tilejudge.course.decision;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.Rubric;
import org.tilejudge.message.Message;

/** Works out the manual marks from the ticks and the rubrics as they stand, and puts them before a sheet's. */
public record DeskMarks(Assignment assignment, Decisions decisions) {
    /** Returns a part's rubric with the desk's edits. */
    public Rubric rubricOf(Part part) {
        Rubric rubric = part.rubric();
        for (Decision.RubricEdit edit : editsOf(part).toList()) {
            rubric = edit.points() == null
                    ? rubric.without(edit.item())
                    : rubric.with(new Rubric.Item(edit.item(), edit.text(), edit.points()));
        }
        return rubric;
    }

    /** Returns what is ticked and typed for a student, without the ticks of items that were removed at the desk. */
    public Decision.PartMark given(Person student, Part part) {
        Decision.PartMark stored = decisions
                .of(student, Decision.PartMark.class)
                .filter(mark -> mark.part().equals(part.id()))
                .findFirst()
                .orElse(Decision.PartMark.blank(part.id()));
        Set<String> removed = editsOf(part)
                .filter(edit -> edit.points() == null)
                .map(Decision.RubricEdit::item)
                .collect(toSet());
        return new Decision.PartMark(
                part.id(),
                stored.ticks().stream().filter(tick -> !removed.contains(tick)).toList(),
                stored.points(),
                stored.comment());
    }

    /** Returns an id for a new item that no item has had, so that no old tick comes back. */
    public String freeId(Part part, String text) {
        Set<String> taken = Stream.concat(
                        part.rubric().items().stream().map(Rubric.Item::id),
                        editsOf(part).map(Decision.RubricEdit::item))
                .collect(toSet());
        return Stream.iterate(text, id -> id + "′")
                .filter(id -> !taken.contains(id))
                .findFirst()
                .orElseThrow();
    }

    /** Returns a student's marks. One that fits the assignment no more leaves its part pending. */
    public Map<Part, ManualMark> over(Map<Part, ManualMark> sheet, Person student) {
        Map<Part, ManualMark> marks = new HashMap<>();
        for (Part part : assignment.manualParts()) {
            Decision.PartMark given = given(student, part);
            ManualMark inSheet = sheet.getOrDefault(part, ManualMark.NONE);
            String comment = given.comment().isEmpty() ? inSheet.comment() : given.comment();
            marks.put(
                    part,
                    hasPoints(given)
                            ? worth(given, part, inSheet.points(), comment)
                            : new ManualMark(inSheet.points(), comment));
        }
        return marks;
    }

    /** Returns what the instructor should know of a student's marks. */
    public List<Notice> noticesOn(Map<Part, ManualMark> sheet, Person student) {
        List<Notice> notices = new ArrayList<>();
        Map<Part, ManualMark> counting = over(sheet, student);
        for (Part part : assignment.manualParts()) {
            Message misfit = misfit(given(student, part), part);
            Points atDesk = requireNonNull(counting.get(part)).points();
            Points inSheet = sheet.getOrDefault(part, ManualMark.NONE).points();
            if (!misfit.isEmpty()) {
                notices.add(new Notice(Notice.Kind.UNMATCHED, student, misfit.at(part.id())));
            } else if (atDesk != null && inSheet != null && !inSheet.equals(atDesk)) {
                notices.add(new Notice(
                        Notice.Kind.OVERRIDE, student, Message.of("decision.disagrees", part.id(), inSheet, atDesk)));
            }
        }
        decisions
                .of(student, Decision.PartMark.class)
                .filter(mark -> hasPoints(mark)
                        && assignment.manualParts().stream()
                                .noneMatch(part -> part.id().equals(mark.part())))
                .forEach(mark -> notices.add(
                        new Notice(Notice.Kind.UNMATCHED, student, Message.of("decision.no-part", mark.part()))));
        return notices;
    }

    /** Returns what the instructor should know of the class's. */
    public Stream<Notice> notices() {
        Stream<Message> hidden = assignment.manualParts().stream()
                .flatMap(part -> editsOf(part)
                        .flatMap(
                                edit -> part
                                        .rubric()
                                        .item(edit.item())
                                        .filter(item -> !item.points().equals(edit.replaced()))
                                        .stream())
                        .map(item -> Message.of("decision.hides-item", part.id(), item.text())));
        return Stream.concat(
                hidden.map(message -> new Notice(Notice.Kind.SETUP, null, message)),
                decisions.strangers().stream()
                        .map(student ->
                                new Notice(Notice.Kind.UNMATCHED, null, Message.of("decision.no-student", student))));
    }

    /** Returns why a mark can't hold for a part, or nothing. Points can be taken only from a rubric's. */
    public Message misfit(Decision.PartMark mark, Part part) {
        Rubric rubric = rubricOf(part);
        Points typed = requireNonNullElse(mark.points(), Points.ZERO);
        if (Math.abs(typed.hundredths()) > part.points().hundredths()) {
            return Message.of("exercise.points.too-many", typed, part.points());
        }
        if (typed.hundredths() < 0 && rubric.items().isEmpty()) {
            return Message.of("exercise.points.form", typed);
        }
        return mark.ticks().stream()
                .filter(tick -> rubric.item(tick).isEmpty())
                .findFirst()
                .map(tick -> Message.of("decision.no-item", tick))
                .orElse(Message.NONE);
    }

    private ManualMark worth(Decision.PartMark given, Part part, @Nullable Points inSheet, String comment) {
        List<ManualMark.Line> lines = rubricOf(part).items().stream()
                .map(item -> new ManualMark.Line(item, given.ticks().contains(item.id())))
                .toList();
        boolean onlyTakes = given.points() == null
                && lines.stream()
                        .filter(ManualMark.Line::ticked)
                        .allMatch(line -> line.item().takes());
        // A fault alone says nothing of what it is to be taken from.
        Points start = part.rubric().countsDown() ? part.points() : onlyTakes ? inSheet : Points.ZERO;
        if (start == null || !misfit(given, part).isEmpty()) {
            return new ManualMark(null, comment);
        }
        long sum = Points.sum(Stream.of(
                        start,
                        new ManualMark(null, "", lines).ticked(),
                        requireNonNullElse(given.points(), Points.ZERO)))
                .hundredths();
        return new ManualMark(new Points(Math.max(0, Math.min(sum, part.points().hundredths()))), comment, lines);
    }

    private static boolean hasPoints(Decision.PartMark mark) {
        return mark.points() != null || !mark.ticks().isEmpty();
    }

    private Stream<Decision.RubricEdit> editsOf(Part part) {
        return decisions
                .of(null, Decision.RubricEdit.class)
                .filter(edit -> edit.part().equals(part.id()));
    }
}
