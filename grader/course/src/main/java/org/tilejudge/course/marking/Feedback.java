package org.tilejudge.course.marking;

import java.util.List;
import java.util.Map;
import org.tilejudge.course.Notice;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.hints.Diagnoser;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;

/**
 * A grade with all that lies behind it.
 *
 * @param runs what the judge said of each part's tests
 * @param diagnoses by the parts' ids; they owe nothing to a hidden test
 * @param notices for the instructor alone
 */
public record Feedback(
        Grade grade,
        List<Run> runs,
        List<Finding> findings,
        Map<String, Diagnosis> diagnoses,
        List<LineComment> comments,
        List<Notice> notices) {
    /** One job of a part. */
    public record Run(Part part, Problem problem, Exercise.Secrecy secrecy, Result result) {
        /** Tells whether it has failed in a way that a diagnosis may explain. */
        public boolean callsForHints() {
            return Diagnoser.explains(result.verdict());
        }
    }

    /**
     * Returns what the student may see. A hidden test's output, trace, time and memory could each spell out its boards.
     */
    public Feedback forStudent() {
        return new Feedback(
                grade,
                runs.stream()
                        .filter(run -> run.secrecy() == Exercise.Secrecy.PUBLIC)
                        .toList(),
                findings,
                diagnoses,
                comments,
                List.of());
    }

    /** Returns the runs of one part. */
    public List<Run> runsOf(Part part) {
        return runs.stream().filter(run -> run.part().id().equals(part.id())).toList();
    }

    /** Returns the hints on one part. */
    public Diagnosis diagnosisOf(Part part) {
        return diagnoses.getOrDefault(part.id(), Diagnosis.NONE);
    }
}
