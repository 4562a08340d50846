package org.tilejudge.course.view;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.grading.GradeChange;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** What {@code grade} prints. */
public record ClassSummary(Gradebook book, Path folder) {
    private static final String INDENT = "  ";
    private static final int MOST_ROWS = 40;
    private static final int MOST_LINES = 20;
    private static final int MOST_CHARS = 200;

    /** Prints a small class in full, and of a large one what needs attention first. */
    public void print(Screen screen) {
        screen.line(Screen.Tone.STRONG, book.assignment().titleIn(screen.language()))
                .line("");
        if (book.grades().size() <= MOST_ROWS) {
            table(book.grades()).print(screen);
            screen.line("");
        }
        list(Message.of("course.changes"), changes(), screen);
        list(Message.of("course.attention"), attention(), screen);
        screen.line(Message.of("course.summary.counts-and-open", counts(book), folder.resolve(Links.INDEX)));
    }

    /** Prints the marks of an appeal's students, each with their page, and then what the run changes. */
    public void print(Screen screen, List<Person> students, Function<Person, String> page) {
        students.forEach(student -> print(screen, student, page.apply(student)));
        list(Message.of("course.changes"), changes(), screen.line(""));
    }

    private void print(Screen screen, Person student, String page) {
        Grade grade = book.grades().stream()
                .filter(own -> own.student().equals(student))
                .findFirst()
                .orElseThrow();
        table(List.of(grade)).print(screen);
        screen.line("");
        grade.marks().stream()
                .filter(mark -> !mark.explanation().isEmpty())
                .forEach(mark ->
                        screen.block(INDENT, mark.explanation().at(mark.part().id())));
        grade.adjustments()
                .forEach(adjustment -> screen.block(
                        INDENT, adjustment.reason().at(adjustment.change().signed())));
        screen.block(INDENT, grade.message()).line("").line(Message.of("course.summary.open", folder.resolve(page)));
    }

    /** Says {@code 10 graded, 1 pending}. */
    public static Message counts(Gradebook book) {
        return Message.join(
                Message.Separator.ITEMS,
                Arrays.stream(Grade.Status.values())
                        .filter(status -> book.count(status) > 0)
                        .map(status -> Message.of("course.summary.count", book.count(status), status.label()))
                        .toList());
    }

    private static void list(Message heading, List<Message> lines, Screen screen) {
        if (!lines.isEmpty()) {
            screen.line(Screen.Tone.MIXED, heading);
            lines.stream().limit(MOST_LINES).forEach(line -> screen.line(INDENT + line.in(screen.language())));
            screen.line(
                    lines.size() > MOST_LINES
                            ? INDENT + screen.language().text("course.summary.more", lines.size() - MOST_LINES)
                            : "");
        }
    }

    /** First grades above 0 are only counted. */
    private List<Message> changes() {
        List<Message> lines = new ArrayList<>();
        Set<Person> firsts = new HashSet<>();
        for (GradeChange change : book.changes()) {
            if (change.direction() == GradeChange.Direction.FIRST) {
                firsts.add(change.student());
            } else {
                lines.add(Message.of(
                                "course.change.line",
                                change.student(),
                                change.before(),
                                change.after(),
                                change.against().label())
                        .and(change.cause())
                        .firstLine(MOST_CHARS));
            }
        }
        if (!firsts.isEmpty()) {
            lines.add(Message.of("course.change.first", firsts.size()));
        }
        return lines;
    }

    /** Similar code goes after the notices that need a decision, and before those that only inform. */
    private List<Message> attention() {
        Map<Boolean, List<Message>> byUrgency = book.notices().stream()
                .collect(Collectors.partitioningBy(
                        notice -> notice.kind().compareTo(Notice.Kind.NOT_RUN) < 0,
                        Collectors.mapping(ClassSummary::line, Collectors.toList())));
        List<Message> similar = book.similarPairs().stream()
                .map(pair -> Message.of(
                        "course.summary.similar",
                        Figures.percent(pair.share()),
                        pair.first(),
                        requireNonNullElse(pair.second(), Message.of("course.summary.references"))))
                .toList();
        return Stream.of(requireNonNull(byUrgency.get(true)), similar, requireNonNull(byUrgency.get(false)))
                .flatMap(List::stream)
                .toList();
    }

    private Table table(List<Grade> grades) {
        List<Object> heading = new ArrayList<>(List.of(Message.of("course.column.student")));
        book.assignment().parts().forEach(part -> heading.add(part.id()));
        heading.addAll(List.of(Message.of("course.column.points"), Message.of("course.column.verdict")));
        Table table = new Table(heading.toArray());
        for (Grade grade : grades) {
            List<Object> cells =
                    new ArrayList<>(List.of(Texts.clip(grade.student().toString(), 40)));
            grade.marks().forEach(mark -> cells.add(requireNonNullElse(mark.points(), "-")));
            cells.add(requireNonNullElse(grade.points(), "-"));
            cells.add(outcome(grade));
            table.row(cells.toArray());
        }
        return table;
    }

    private static Object outcome(Grade grade) {
        if (grade.status() != Grade.Status.GRADED) {
            return grade.status().label();
        }
        return grade.overrides().isEmpty()
                ? requireNonNullElse(grade.verdict(), "")
                : Message.of("course.page.overridden");
    }

    private static Message line(Notice notice) {
        Message kind = notice.kind().label();
        return notice.message()
                .firstLine(MOST_CHARS)
                .at(notice.student() == null ? kind : Message.of("text.items", kind, notice.student()));
    }
}
