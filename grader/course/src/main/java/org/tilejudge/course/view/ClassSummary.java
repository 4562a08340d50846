package org.tilejudge.course.view;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.message.Language;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** What {@code grade} prints. */
public record ClassSummary(Gradebook book, Path folder) {
    private static final int MOST_ROWS = 40;
    private static final int MOST_NOTICES = 20;

    /** Prints a small class in full, and of a large one what needs attention first. */
    public void print(Screen screen) {
        screen.line(Screen.Tone.STRONG, book.assignment().title()).line("");
        if (book.grades().size() <= MOST_ROWS) {
            table(book.grades()).print(screen);
            screen.line("");
        }
        List<String> lines = new ArrayList<>();
        book.notices().stream()
                .filter(notice -> notice.kind().compareTo(Notice.Kind.NOT_RUN) < 0)
                .forEach(notice -> lines.add(line(notice, screen.language())));
        book.leads()
                .forEach(lead -> lines.add("Similar code, " + Figures.percent(lead.share()) + ": " + lead.first()
                        + " and " + requireNonNullElse(lead.second(), "the references")));
        book.notices().stream()
                .filter(notice -> notice.kind().compareTo(Notice.Kind.NOT_RUN) >= 0)
                .forEach(notice -> lines.add(line(notice, screen.language())));
        if (!lines.isEmpty()) {
            screen.line(Screen.Tone.MIXED, "Needs your attention");
            lines.stream().limit(MOST_NOTICES).forEach(line -> screen.line("  " + line));
            screen.line(lines.size() > MOST_NOTICES ? "  and " + (lines.size() - MOST_NOTICES) + " more" : "");
        }
        screen.line(counts(book, screen.language()) + ". Open " + folder.resolve("index.html"));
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
                .forEach(mark -> screen.block("  ", mark.part().id() + ": " + mark.message()));
        grade.adjustments()
                .forEach(adjustment -> screen.line("  " + adjustment.change().signed() + ": " + adjustment.reason()));
        screen.block("  ", grade.message()).line("").line("Open " + folder.resolve(page));
    }

    /** Writes {@code 10 graded, 1 pending}. */
    public static String counts(Gradebook book, Language language) {
        return Arrays.stream(Grade.Status.values())
                .filter(status -> book.count(status) > 0)
                .map(status -> language.say("{#0} {*1}", book.count(status), Texts.word(status)))
                .reduce((some, more) -> language.say("{0}, {1}", some, more))
                .orElse("");
    }

    private Table table(List<Grade> grades) {
        Stream<Table.Name> parts = book.assignment().parts().stream().map(part -> new Table.Name(part.id()));
        Table table =
                new Table(Stream.concat(Stream.concat(Stream.of("student"), parts), Stream.of("points", "verdict"))
                        .toArray());
        for (Grade grade : grades) {
            List<Object> cells = new ArrayList<>(
                    List.of(new Table.Name(Texts.clip(grade.student().toString(), 40))));
            grade.marks().forEach(mark -> cells.add(requireNonNullElse(mark.points(), "-")));
            cells.add(requireNonNullElse(grade.points(), "-"));
            cells.add(
                    grade.status() == Grade.Status.GRADED
                            ? requireNonNullElse(grade.verdict(), "")
                            : Texts.word(grade.status()));
            table.row(cells.toArray());
        }
        return table;
    }

    private static String line(Notice notice, Language language) {
        String kind = language.translate(notice.kind().label());
        return language.say(
                "{0}: {1}",
                notice.student() == null ? kind : language.say("{0}, {1}", kind, notice.student()),
                Texts.clip(language.translate(notice.message()), 120));
    }
}
