package org.tilejudge.course.grading;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.intake.Roll;
import org.tilejudge.course.marking.Assessor;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.Marker;
import org.tilejudge.course.similarity.Listing;
import org.tilejudge.support.ParallelMap;

/** Grades a class on several threads. What is large goes to the listener as it is made, and is not kept. */
public final class Grader {
    private final Course course;
    private final Function<Person, Assessor> assessors;
    private final Copying copying;

    /** Hears of each student and each similar pair, from any thread. */
    public interface Listener {
        /** A student is done. */
        void graded(Feedback feedback);

        /** Two works are alike, and these are their files. */
        void resembles(Lead lead, List<Listing> first, List<Listing> second);
    }

    private record Done(Grade grade, List<Notice> notices) {}

    /** Each student's code is run by the assessor that is given for them. */
    public Grader(Course course, Function<Person, Assessor> assessors) {
        this.course = course;
        this.assessors = assessors;
        this.copying = new Copying(course);
    }

    /** Grades this many students at once. The outcome doesn't depend on that. */
    public Gradebook grade(int jobs, Listener listener) {
        List<Done> all = ParallelMap.map(course.roll().entries(), jobs, entry -> grade(entry, listener));
        List<Notice> notices = Stream.concat(course.notices(), all.stream().flatMap(done -> done.notices.stream()))
                .toList();
        List<Lead> leads = ParallelMap.map(copying.leads(), jobs, lead -> copying.show(lead, listener));
        return new Gradebook(course.assignment(), all.stream().map(Done::grade).toList(), leads, notices);
    }

    private Done grade(Roll.Entry entry, Listener listener) {
        Attempts attempts =
                new Attempts(course, entry, new Marker(course.assignment(), assessors.apply(entry.student())));
        Attempts.Chosen chosen = attempts.choose();
        if (chosen.attempt() != null && chosen.submission() != null) {
            copying.add(entry.student(), chosen.attempt(), chosen.submission());
        }
        listener.graded(chosen.feedback());
        return new Done(
                chosen.feedback().grade(),
                Stream.concat(chosen.feedback().notices().stream(), attempts.notices(chosen).stream())
                        .toList());
    }
}
