package org.tilejudge.course.page;

import static java.util.stream.Collectors.groupingBy;

import gg.jte.Content;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.feedback.LeftOut;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.view.ClassSummary;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.TestCase;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** The instructor's page of a class. */
public record ClassPage(Gradebook book, List<LeftOut> leftOut) {
    private static final int BANDS = 10;
    private static final int HARDEST = 8;
    private static final int MOST_SHOWN_CHARS = 90;

    record Band(Message label, long students) {}

    record Hard(Part part, TestCase test, long passed, int tried, double meanShare) {
        String boards() {
            return Texts.clip(String.join(", ", test.input().lines().toList()), MOST_SHOWN_CHARS);
        }
    }

    /** Returns the whole file. */
    public String html(Language language) {
        return CoursePages.TEMPLATES.render("course", this, language);
    }

    /** Returns the table of a class's changes, as a piece that needs {@link CoursePages#embedded}. */
    public static Content changes(Gradebook book, Message heading, Function<Person, String> name, Language language) {
        return CoursePages.TEMPLATES.piece(
                "changes", Map.of("lang", language, "book", book, "heading", heading, "name", name));
    }

    boolean hasGroups() {
        return book.grades().stream().anyMatch(grade -> !grade.student().group().isEmpty());
    }

    List<Grade> overridden() {
        return book.grades().stream()
                .filter(grade -> !grade.overrides().isEmpty())
                .toList();
    }

    Map<Notice.Kind, List<Notice>> attention() {
        return book.notices().stream().collect(groupingBy(Notice::kind, TreeMap::new, Collectors.toList()));
    }

    Map<Message, List<LeftOut>> leftOutByReason() {
        return leftOut.stream().collect(groupingBy(LeftOut::reason, LinkedHashMap::new, Collectors.toList()));
    }

    Message summary() {
        Message counts = Message.of("text.sentence", ClassSummary.counts(book));
        long[] sorted = graded().sorted().toArray();
        if (sorted.length == 0) {
            return counts;
        }
        Points mean = new Points(Math.round((double) Arrays.stream(sorted).sum() / sorted.length));
        Points median = new Points(Math.round((sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2.0));
        return Message.of(
                "text.sentences",
                counts,
                Message.of("course.page.middle", mean, median, book.assignment().points()));
    }

    List<Band> bands() {
        long most = Math.max(1, book.assignment().points().hundredths());
        List<Band> bands = new ArrayList<>();
        for (int band = BANDS - 1; band >= 0; band--) {
            int own = band;
            Points from = new Points(most * band / BANDS);
            Points to = new Points(most * (band + 1) / BANDS);
            Message label = band == BANDS - 1
                    ? Message.of("course.page.top-band", from, to)
                    : Message.of("course.page.band", from, to);
            bands.add(new Band(
                    label,
                    graded().filter(points -> Math.min(BANDS - 1, points * BANDS / most) == own)
                            .count()));
        }
        return bands;
    }

    List<Hard> hardest() {
        List<Hard> all = new ArrayList<>();
        for (int index = 0; index < book.assignment().parts().size(); index++) {
            int place = index;
            Part part = book.assignment().parts().get(place);
            List<List<Mark.Test>> tries = book.grades().stream()
                    .map(grade -> grade.marks().get(place).tests())
                    .filter(tests -> !tests.isEmpty())
                    .toList();
            Map<String, TestCase> listed = new HashMap<>();
            part.judged().ifPresent(judged -> judged.scored().tests().forEach(test -> listed.put(test.name(), test)));
            for (List<Mark.Test> results : tries.stream()
                    .flatMap(List::stream)
                    .collect(groupingBy(Mark.Test::name, LinkedHashMap::new, Collectors.toList()))
                    .values()) {
                String name = results.get(0).name();
                all.add(new Hard(
                        part,
                        listed.getOrDefault(name, TestCase.of(name, "")),
                        results.stream().filter(test -> test.verdict().passed()).count(),
                        results.size(),
                        results.stream().mapToDouble(Mark.Test::share).average().orElseThrow()));
            }
        }
        return all.stream()
                .filter(hard -> hard.meanShare < 1)
                .sorted(Comparator.comparingDouble(Hard::meanShare))
                .limit(HARDEST)
                .toList();
    }

    private LongStream graded() {
        return book.grades().stream()
                .filter(grade -> grade.status() == Grade.Status.GRADED)
                .mapToLong(grade -> grade.soFar().hundredths());
    }
}
