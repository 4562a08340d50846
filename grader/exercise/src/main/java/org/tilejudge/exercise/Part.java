package org.tilejudge.exercise;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Question;

/** One thing that earns points. */
public record Part(String id, String title, Points points, Exercise exercise) {

    /** Tells whether a person marks it. */
    public boolean isManual() {
        return exercise instanceof Exercise.Manual;
    }

    /** Returns the items that a person marks it by, which may be none. */
    public Rubric rubric() {
        return exercise instanceof Exercise.Manual manual ? manual.rubric() : Rubric.NONE;
    }

    /** Returns what the judge runs for it, unless a person marks it. */
    public Optional<Exercise.Judged> judged() {
        return exercise instanceof Exercise.Judged judged ? Optional.of(judged) : Optional.empty();
    }

    /** Tells whether it checks an API, and so runs nothing. */
    public boolean checksAnApi() {
        return exercise instanceof Exercise.Judged judged && judged.scored().question() instanceof Question.Api;
    }

    /** Returns what one run may use, unless nothing is run. */
    public Optional<Limits> limits() {
        return judged().map(judged -> judged.scored().limits());
    }

    /** Returns this part with a change to what the judge runs for it. */
    public Part with(UnaryOperator<Exercise.Judged> change) {
        return judged().map(judged -> new Part(id, title, points, change.apply(judged)))
                .orElse(this);
    }

    /** Returns the part as a student may have it. */
    public Part publicView() {
        return new Part(id, title, points, exercise.publicView());
    }
}
