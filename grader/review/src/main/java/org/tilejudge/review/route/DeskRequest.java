package org.tilejudge.review.route;

import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.StoredAttempt;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.grading.SimilarPair;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.run.LiveGrades;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.Message;
import org.tilejudge.review.page.DeskPage;
import org.tilejudge.review.page.Selection;
import org.tilejudge.review.page.UrlKeys;
import org.tilejudge.support.Texts;
import org.tilejudge.web.Exchange;
import org.tilejudge.web.Refusal;

/** A request of a marker who has been let in, and what its address and its form name. */
record DeskRequest(Exchange exchange, LiveGrades grades, DeskAccess access, String marker) {
    /** Returns a page of the class as it is now. */
    DeskPage page() {
        Course course = grades.course();
        return new DeskPage(
                grades,
                course,
                exchange.language(),
                access.base(),
                marker,
                access instanceof MarkerCodes,
                Selection.of(exchange::query, course.assignment()));
    }

    String inPath(String name) {
        return exchange.http().pathParam(name);
    }

    Person student() {
        return student(inPath("student"));
    }

    Person student(String key) {
        return found(grades.course().classList().students().stream(), UrlKeys::of, key);
    }

    Attempt attempt(String key) {
        ClassList classList = grades.course().classList();
        return found(
                Stream.concat(
                        classList.entries().stream().flatMap(entry -> entry.attempts().stream()),
                        classList.strays().stream()),
                UrlKeys::of,
                key);
    }

    /** Returns the attempt that the form names. */
    StoredAttempt storedAttempt() {
        return grades.course().stored(attempt(field("attempt")));
    }

    SimilarPair pair() {
        return found(grades.book().similarPairs().stream(), UrlKeys::of, inPath("pair"));
    }

    Part part() {
        return grades.course().assignment().part(field("part"));
    }

    /** Returns a field of the form, with line ends as files have them and no white space around it. */
    String field(String name) {
        return exchange.field(name).replace("\r\n", "\n").strip();
    }

    /** Returns points that may be signed, or {@code null} if the field is empty. */
    @Nullable
    Points points() {
        return field("points").isEmpty() ? null : Points.parseSigned(field("points"));
    }

    LiveGrades.Author author() {
        return new LiveGrades.Author(marker, Texts.integer(field("seen")));
    }

    private static <T> T found(Stream<T> all, Function<T, String> keyOf, String key) {
        return all.filter(each -> keyOf.apply(each).equals(key))
                .findFirst()
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, Message.of("review.refusal.gone")));
    }
}
