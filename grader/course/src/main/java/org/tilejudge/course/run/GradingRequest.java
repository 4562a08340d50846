package org.tilejudge.course.run;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;

/**
 * What one pass over the class is for.
 *
 * @param student the one whose appeal it is, or {@code null}
 */
public record GradingRequest(@Nullable Person student, Set<Extra> extras) {

    /** Grades everybody, and judges only what has changed. */
    public static final GradingRequest WHOLE_CLASS = new GradingRequest(null, Set.of());

    /** What else may be asked. */
    public enum Extra {
        /** Runs again what is cached: the student's, or else everybody's. */
        REJUDGE,
        /** Also writes the student's page with the hidden tests shown. */
        REVEAL
    }

    boolean rejudges(Person anyone) {
        return extras.contains(Extra.REJUDGE) && (student == null || student.equals(anyone));
    }

    /** Returns the student whose hidden tests are to be shown, if there is one. */
    public @Nullable Person revealed() {
        return extras.contains(Extra.REVEAL) ? student : null;
    }
}
