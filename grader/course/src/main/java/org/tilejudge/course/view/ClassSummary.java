package org.tilejudge.course.view;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** What {@code grade} prints. */
public record ClassSummary(Gradebook book, Path folder) {
    private static final String INDENT = "  ";
    private static final int MOST_ROWS = 40;
    private static final int MOST_NOTICES = 20;

    /** Prints a small class in full, and of a large one what needs attention first. */
    public void print(Screen screen) {
        screen.line(Screen.Tone.STRONG, book.assignment().title()).line("");
        if (book.grades().size() <= MOST_ROWS) {
            table(book.grades()).print(screen);
            screen.line("");
        }
        List<String> lines = attention(screen.language());
        if (!lines.isEmpty()) {
            screen.line(Screen.Tone.MIXED, Message.of("course.attention"));
            lines.stream().limit(MOST_NOTICES).forEach(line -> screen.line(INDENT + line));
            screen.line(
                    lines.size() > MOST_NOTICES
                            ? INDENT + screen.language().text("course.summary.more", lines.size() - MOST_NOTICES)
                            : "");
        }
        screen.line(Message.of("course.summary.counts-and-open", counts(book), folder.resolve("index.html")));
    }

    /** Prints one student's marks, and where their page is. */
    public void print(Screen screen, Person student, String page) {
        Grade grade = book.grades().stream()
                .filter(own -> own.student().equals(student))
                .findFirst()
                .orElseThrow();
        table(List.of(grade)).print(screen);
        screen.line("");
        grade.marks().stream()
                .filter(mark -> !mark.message().isEmpty())
                .forEach(mark ->
                        screen.block(INDENT, mark.message().at(mark.part().id())));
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

    /** Similar code goes after the notices that need a decision, and before those that only inform. */
    private List<String> attention(Language language) {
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
                .map(line -> line.in(language))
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
            cells.add(
                    grade.status() == Grade.Status.GRADED
                            ? requireNonNullElse(grade.verdict(), "")
                            : grade.status().label());
            table.row(cells.toArray());
        }
        return table;
    }

    private static Message line(Notice notice) {
        Message kind = notice.kind().label();
        return notice.message()
                .firstLine(120)
                .at(notice.student() == null ? kind : Message.of("text.items", kind, notice.student()));
    }
}
