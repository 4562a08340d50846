package org.tilejudge.exercise;

import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Language;

/**
 * One thing that earns points.
 *
 * @param algorithm the kind of search that it asks for, which has no effect on its points
 */
public record Part(
        String id,
        String title,
        Points points,
        Exercise exercise,
        @Nullable Algorithm algorithm) {
    /** Asks for no algorithm. */
    public Part(String id, String title, Points points, Exercise exercise) {
        this(id, title, points, exercise, null);
    }

    /** Tells whether the judge gives its points. Those of any other part are left to a person. */
    public boolean isJudged() {
        return exercise instanceof Exercise.Judged;
    }

    /** Tells whether it stands, in a student's copy, for a part that has only hidden tests. */
    public boolean isHidden() {
        return exercise instanceof Exercise.Hidden;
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
        return judged().map(judged -> new Part(id, title, points, change.apply(judged), algorithm))
                .orElse(this);
    }

    /** Returns the part as a student may have it. */
    public Part publicView() {
        return new Part(id, title, points, exercise.publicView(), algorithm);
    }

    /** Returns its title for a reader. Only that of a shipped problem, under the problem's own id, is translated. */
    public String titleIn(Language language) {
        return Problems.ids().contains(id) && Problems.title(id, Locale.ENGLISH).equals(title)
                ? Problems.title(id, language.locale())
                : title;
    }
}
