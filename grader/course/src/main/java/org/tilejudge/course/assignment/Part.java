package org.tilejudge.course.assignment;

import java.util.Optional;
import org.tilejudge.course.Points;
import org.tilejudge.judge.Limits;

/** One thing that earns points. */
public record Part(String id, String title, Points points, Work work) {
    /** Tells whether a person marks it. */
    public boolean isManual() {
        return work instanceof Work.Manual;
    }

    /** Returns what one run may use, unless nothing is run. */
    public Optional<Limits> limits() {
        if (work instanceof Work.Solving solving) {
            return Optional.of(solving.scored().limits());
        }
        return work instanceof Work.Estimating estimating ? Optional.of(estimating.limits()) : Optional.empty();
    }
}
