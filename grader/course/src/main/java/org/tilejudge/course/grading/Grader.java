package org.tilejudge.course.grading;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.Marker;
import org.tilejudge.course.similarity.Alignment;
import org.tilejudge.course.similarity.Listing;
import org.tilejudge.judge.Judge;
import org.tilejudge.message.Message;
import org.tilejudge.support.Digests;
import org.tilejudge.support.ParallelMap;

/** Grades a class on several threads. What is large goes to the listener as it is made, and is not kept. */
public final class Grader {
    private final Course course;
    private final Function<Person, Judge> judges;
    private final SimilarityCheck similarity;
    private final Map<Person, Done> done = new ConcurrentHashMap<>();

    /** Hears of each student and each similar pair, from any thread. */
    public interface Listener {
        /** A student is done. */
        void graded(GradedWork work);

        /** Two works are alike, and these are their files. */
        void similar(SimilarPair pair, List<Listing> first, List<Listing> second);
    }

    private record Done(Grade grade, List<Notice> notices, boolean untimed) {}

    /** Each student's code is run by the judge that is given for them. */
    public Grader(Course course, Function<Person, Judge> judges) {
        this.course = course;
        this.judges = judges;
        this.similarity = new SimilarityCheck(course);
    }

    /**
     * Grades this many students at once. The outcome depends neither on that nor on the order.
     *
     * @param slow the ids of those to start with, so that no core is left to wait for them at the end
     */
    public Gradebook grade(int jobs, Set<String> slow, Listener listener) {
        gradeAll(jobs, slow, listener::graded);
        Gradebook book = book(course);
        ParallelMap.map(book.similarPairs(), jobs, pair -> {
            Alignment aligned = align(pair);
            listener.similar(pair, aligned.first(), aligned.second());
            return pair;
        });
        return book;
    }

    /** Grades everybody, and hands on each one's work. */
    public void gradeAll(int jobs, Set<String> slow, Consumer<GradedWork> listener) {
        ParallelMap.map(inOrder(slow), jobs, entry -> {
            listener.accept(grade(course, entry, judges.apply(entry.student())));
            return entry;
        });
    }

    /** Grades one student, in a course that may differ from the first in what has been decided. */
    public GradedWork grade(Course decided, ClassList.Entry entry, Judge judge) {
        Attempts attempts = new Attempts(decided, entry, new Marker(decided.assignment(), judge));
        GradedWork chosen = attempts.choose();
        similarity.put(entry.student(), chosen);
        done.put(
                entry.student(),
                new Done(
                        chosen.feedback().grade(),
                        Stream.of(
                                        chosen.feedback().notices().stream(),
                                        attempts.notices(chosen).stream(),
                                        decided.noticesOn(entry.student()))
                                .flatMap(notices -> notices)
                                .toList(),
                        chosen.attempt() != null && decided.timing().isUntimed(entry, chosen.attempt())));
        return chosen;
    }

    /** Returns each student's latest grade. All must have one. */
    public Gradebook book(Course decided) {
        List<Done> all = course.classList().students().stream()
                .map(student -> requireNonNull(done.get(student)))
                .toList();
        List<Notice> notices = new ArrayList<>(decided.notices().toList());
        all.forEach(each -> notices.addAll(each.notices));
        long untimed = all.stream().filter(Done::untimed).count();
        if (untimed > 0) {
            notices.add(new Notice(Notice.Kind.SETUP, null, Message.of("course.attempts.untimed", untimed)));
        }
        Set<String> settled = decided.decisions()
                .of(null, Decision.SettledPair.class)
                .map(Decision.SettledPair::works)
                .collect(toSet());
        return new Gradebook(
                course.assignment(),
                all.stream().map(Done::grade).toList(),
                similarity.similarPairs().stream()
                        .filter(pair -> settled.isEmpty() || !settled.contains(worksOf(pair)))
                        .toList(),
                notices,
                List.of());
    }

    /** Returns a pair's files, line beside line. */
    public Alignment align(SimilarPair pair) {
        return similarity.align(pair);
    }

    /** Returns a checksum of who a pair are, and of the code that was compared. */
    public String worksOf(SimilarPair pair) {
        return Digests.ofLines(Stream.concat(Stream.of(pair.first()), Stream.ofNullable(pair.second()))
                .map(student -> student.id() + " " + similarity.digestOf(student))
                .sorted()
                .toArray());
    }

    /** Returns one student's grade, and writes nothing. */
    public static Grade gradeOf(Person student, Course course, Judge judge) {
        return new Attempts(course, course.classList().entryOf(student), new Marker(course.assignment(), judge))
                .choose()
                .feedback()
                .grade();
    }

    /** Team-mates come last. By then their work has been judged, so no thread waits for another. */
    private List<ClassList.Entry> inOrder(Set<String> slow) {
        Set<List<Attempt>> seen = new HashSet<>();
        List<ClassList.Entry> firsts = new ArrayList<>();
        List<ClassList.Entry> others = new ArrayList<>();
        course.classList().entries().stream()
                .sorted(Comparator.comparing(
                        entry -> !slow.contains(entry.student().id())))
                .forEachOrdered(entry -> (seen.add(entry.attempts()) ? firsts : others).add(entry));
        return Stream.concat(firsts.stream(), others.stream()).toList();
    }
}
