package org.tilejudge.course.run;

import java.util.List;
import java.util.Set;
import org.tilejudge.course.Person;
import org.tilejudge.course.intake.ClassList;

/**
 * What one pass over the class is for.
 *
 * @param students the student or the group whose appeal it is, or nobody
 */
public record GradingRequest(List<Person> students, Set<Extra> extras) {
    /** Grades everybody, and judges only what has changed. */
    public static final GradingRequest WHOLE_CLASS = new GradingRequest(List.of(), Set.of());

    /** What else may be asked. */
    public enum Extra {
        /** Runs again what is cached: the students', or else everybody's. */
        REJUDGE,
        /** Also writes the students' pages with the hidden tests shown. */
        REVEAL
    }

    /** Returns the students whose hidden tests are to be shown. */
    public List<Person> revealed() {
        return extras.contains(Extra.REVEAL) ? students : List.of();
    }

    /** Team-mates are judged again together, or one would keep the old result of the same work. */
    Set<Person> rejudged(ClassList classList) {
        if (!extras.contains(Extra.REJUDGE)) {
            return Set.of();
        }
        return students.isEmpty() ? Set.copyOf(classList.students()) : classList.withTeamMates(students);
    }
}
