package org.tilejudge.course.grading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.Marker;
import org.tilejudge.course.similarity.Listing;
import org.tilejudge.judge.Judge;
import org.tilejudge.message.Message;
import org.tilejudge.support.ParallelMap;

/** Grades a class on several threads. What is large goes to the listener as it is made, and is not kept. */
public final class Grader {
    private final Course course;
    private final Function<Person, Judge> judges;
    private final SimilarityCheck similarity;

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

    /** Grades this many students at once. The outcome doesn't depend on that. */
    public Gradebook grade(int jobs, Listener listener) {
        Map<Person, Done> done = new HashMap<>();
        ParallelMap.map(teamMatesLast(), jobs, entry -> grade(entry, listener))
                .forEach(each -> done.put(each.grade.student(), each));
        List<Done> all = course.classList().students().stream()
                .map(student -> requireNonNull(done.get(student)))
                .toList();
        List<Notice> notices = new ArrayList<>(course.notices().toList());
        all.forEach(each -> notices.addAll(each.notices));
        long untimed = all.stream().filter(Done::untimed).count();
        if (untimed > 0) {
            notices.add(new Notice(Notice.Kind.SETUP, null, Message.of("course.attempts.untimed", untimed)));
        }
        List<SimilarPair> similarPairs =
                ParallelMap.map(similarity.similarPairs(), jobs, pair -> similarity.show(pair, listener));
        return new Gradebook(
                course.assignment(), all.stream().map(Done::grade).toList(), similarPairs, notices, List.of());
    }

    /** Returns one student's grade, and writes nothing. */
    public static Grade gradeOf(Person student, Course course, Judge judge) {
        return new Attempts(course, course.classList().entryOf(student), new Marker(course.assignment(), judge))
                .choose()
                .feedback()
                .grade();
    }

    /** By then their work has been judged, so no thread waits for another. */
    private List<ClassList.Entry> teamMatesLast() {
        Set<List<Attempt>> seen = new HashSet<>();
        List<ClassList.Entry> firsts = new ArrayList<>();
        List<ClassList.Entry> others = new ArrayList<>();
        course.classList().entries().forEach(entry -> (seen.add(entry.attempts()) ? firsts : others).add(entry));
        return Stream.concat(firsts.stream(), others.stream()).toList();
    }

    private Done grade(ClassList.Entry entry, Listener listener) {
        Attempts attempts = new Attempts(course, entry, new Marker(course.assignment(), judges.apply(entry.student())));
        GradedWork chosen = attempts.choose();
        if (chosen.attempt() != null && chosen.submission() != null) {
            similarity.add(entry.student(), chosen.attempt(), chosen.submission());
        }
        listener.graded(chosen);
        return new Done(
                chosen.feedback().grade(),
                Stream.concat(chosen.feedback().notices().stream(), attempts.notices(chosen).stream())
                        .toList(),
                chosen.attempt() != null && course.timing().isUntimed(entry, chosen.attempt()));
    }
}
