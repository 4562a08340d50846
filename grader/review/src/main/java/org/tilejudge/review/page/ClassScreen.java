package org.tilejudge.review.page;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.grading.SimilarPair;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.message.Message;

/** The class as a marker goes through it: who is listed, who comes next, and what needs a decision. */
public final class ClassScreen {
    private final Gradebook book;
    private final Selection selection;
    private final List<Notice> notices;
    private final Set<Person> handedIn;
    private final Set<Person> flagged = new HashSet<>();

    /** Takes the grades as they stand. */
    public ClassScreen(DeskPage page) {
        this(page, page.grades().book());
    }

    ClassScreen(DeskPage page, Gradebook book) {
        this.book = book;
        this.selection = page.selection();
        this.handedIn = page.course().classList().entries().stream()
                .filter(entry -> !entry.attempts().isEmpty())
                .map(ClassList.Entry::student)
                .collect(toSet());
        Set<Person> onlyUnmarked = book.grades().stream()
                .filter(ClassScreen::isOnlyUnmarked)
                .map(Grade::student)
                .collect(toSet());
        this.notices = book.notices().stream()
                .filter(notice -> notice.kind() != Notice.Kind.PENDING || !onlyUnmarked.contains(notice.student()))
                .toList();
        notices.forEach(notice -> flagged.add(notice.student()));
        book.similarPairs().forEach(pair -> Collections.addAll(flagged, pair.first(), pair.second()));
    }

    /** Returns the listed student who comes after one, or with a step of -1 before. It goes round. */
    public Optional<Person> beside(Person student, int step) {
        return from(student, step)
                .filter(grade -> passes(grade, selection.filter()))
                .map(Grade::student)
                .findFirst();
    }

    /** Returns the listed students who aren't marked, from the one after this, or with {@code null} from the first. */
    public List<Person> unmarkedAfter(@Nullable Person student) {
        return from(student, 1)
                .filter(grade -> passes(grade, selection.filter()) && isUnmarked(grade))
                .map(Grade::student)
                .toList();
    }

    /** Returns a student's grade. */
    public Grade gradeOf(Person student) {
        return book.grades().get(placeOf(student));
    }

    Gradebook book() {
        return book;
    }

    List<Grade> listed() {
        return book.grades().stream()
                .filter(grade -> passes(grade, selection.filter()))
                .toList();
    }

    long count(Selection.Filter filter) {
        return book.grades().stream().filter(grade -> passes(grade, filter)).count();
    }

    int toMark() {
        return handedIn.size();
    }

    long marked() {
        return toMark() - count(Selection.Filter.UNMARKED);
    }

    int placeOf(@Nullable Person student) {
        return book.grades().stream().map(Grade::student).toList().indexOf(student);
    }

    boolean needsAttention(Person student) {
        return flagged.contains(student);
    }

    Map<Notice.Kind, List<Notice>> attention() {
        return notices.stream().collect(Collectors.groupingBy(Notice::kind, TreeMap::new, Collectors.toList()));
    }

    List<Notice> noticesOn(Person student) {
        return notices.stream()
                .filter(notice -> student.equals(notice.student()))
                .toList();
    }

    List<SimilarPair> pairsOf(Person student) {
        return book.similarPairs().stream()
                .filter(pair -> student.equals(pair.first()) || student.equals(pair.second()))
                .toList();
    }

    Message status(Grade grade) {
        return (isUnmarked(grade) && isOnlyUnmarked(grade) ? Selection.Filter.UNMARKED : filterOf(grade)).label();
    }

    private Stream<Grade> from(@Nullable Person student, int step) {
        int place = placeOf(student);
        int size = book.grades().size();
        return IntStream.rangeClosed(1, size)
                .mapToObj(away -> book.grades().get(Math.floorMod(place + away * step, size)));
    }

    private boolean passes(Grade grade, Selection.Filter filter) {
        return switch (filter) {
            case ALL -> true;
            case UNMARKED -> isUnmarked(grade);
            case ATTENTION -> needsAttention(grade.student());
            case GRADED, PENDING, MISSING, UNREADABLE -> filterOf(grade) == filter;
        };
    }

    /** Where no manual part is selected, it is a judged part that waits for a person. */
    private boolean isUnmarked(Grade grade) {
        List<Mark> selected = grade.marks().stream()
                .filter(mark -> selection.includes(mark.part()))
                .toList();
        boolean hasManual = selected.stream().anyMatch(mark -> !mark.part().isJudged());
        return handedIn.contains(grade.student())
                && grade.override() == null
                && selected.stream()
                        .anyMatch(mark -> mark.points() == null && mark.part().isJudged() != hasManual);
    }

    private static Selection.Filter filterOf(Grade grade) {
        return Selection.Filter.valueOf(grade.status().name());
    }

    private static boolean isOnlyUnmarked(Grade grade) {
        return grade.message().isEmpty()
                && grade.marks().stream()
                        .allMatch(mark -> mark.points() != null || !mark.part().isJudged());
    }
}
