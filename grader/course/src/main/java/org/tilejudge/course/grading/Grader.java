package org.tilejudge.course.grading;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.Marker;
import org.tilejudge.course.similarity.Listing;
import org.tilejudge.judge.Judge;
import org.tilejudge.support.ParallelMap;

/** Grades a class on several threads. What is large goes to the listener as it is made, and is not kept. */
public final class Grader {
    private final Course course;
    private final Function<Person, Judge> judges;
    private final SimilarityCheck similarity;

    /** Hears of each student and each similar pair, from any thread. */
    public interface Listener {
        /** A student is done. */
        void graded(Feedback feedback);

        /** Two works are alike, and these are their files. */
        void similar(SimilarPair pair, List<Listing> first, List<Listing> second);
    }

    private record Done(Grade grade, List<Notice> notices) {}

    /** Each student's code is run by the judge that is given for them. */
    public Grader(Course course, Function<Person, Judge> judges) {
        this.course = course;
        this.judges = judges;
        this.similarity = new SimilarityCheck(course);
    }

    /** Grades this many students at once. The outcome doesn't depend on that. */
    public Gradebook grade(int jobs, Listener listener) {
        List<Done> all = ParallelMap.map(course.classList().entries(), jobs, entry -> grade(entry, listener));
        List<Notice> notices = Stream.concat(course.notices(), all.stream().flatMap(done -> done.notices.stream()))
                .toList();
        List<SimilarPair> similarPairs =
                ParallelMap.map(similarity.similarPairs(), jobs, pair -> similarity.show(pair, listener));
        return new Gradebook(course.assignment(), all.stream().map(Done::grade).toList(), similarPairs, notices);
    }

    private Done grade(ClassList.Entry entry, Listener listener) {
        Attempts attempts = new Attempts(course, entry, new Marker(course.assignment(), judges.apply(entry.student())));
        Attempts.Chosen chosen = attempts.choose();
        if (chosen.attempt() != null && chosen.submission() != null) {
            similarity.add(entry.student(), chosen.attempt(), chosen.submission());
        }
        listener.graded(chosen.feedback());
        return new Done(
                chosen.feedback().grade(),
                Stream.concat(chosen.feedback().notices().stream(), attempts.notices(chosen).stream())
                        .toList());
    }
}
