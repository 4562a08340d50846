package org.tilejudge.practice.check;

import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.hints.Diagnoser;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.hints.Survey;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Message;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Shape;

/**
 * What was seen of the search in a drill that has been passed. None of it changes the verdict.
 *
 * @param remark what shows the algorithm, and whether it is the drill's
 */
public record DrillSearch(Algorithm algorithm, Message remark, Diagnosis diagnosis) {

    private static final Board GOAL = new Shape(3, 3).goal();

    /** The distance up to which the search is watched, which is also the limit for a depth-limited one. */
    private static final int FARTHEST = 18;

    /** Watches a submission. A drill that is no search has nothing to watch. */
    static Optional<DrillSearch> of(Drill drill, Submission submission, Judge judge) {
        return drill.algorithm().map(asked -> {
            Survey survey = survey(drill, submission, judge);
            Algorithm seen = survey.algorithm();
            Message remark = seen == Algorithm.UNKNOWN
                    ? Message.of("practice.search.unknown", survey.evidence())
                    : seen == asked
                            ? Message.of("practice.search.same", seen.title(), survey.evidence())
                            : Message.of("practice.search.other", seen.title(), survey.evidence(), asked.title());
            return new DrillSearch(seen, remark, Diagnosis.NONE.and(survey));
        });
    }

    static Survey survey(Drill drill, Submission submission, Judge judge) {
        Puzzle farthest = new Puzzle(new BoardGenerator(GOAL, 1).at(FARTHEST), GOAL);
        return new Diagnoser(judge::judge).survey(PuzzleJobs.of(drill, submission, List.of(farthest), FARTHEST));
    }
}
