package org.tilejudge.course.assignment;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.judge.Problem;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;

/**
 * What is asked, and what it is worth.
 *
 * @param files the files and folders that it was read from, its own first
 * @param warnings what its author should hear
 */
public record Assignment(String title, List<Part> parts, Policy policy, List<Path> files, List<Message> warnings) {

    /**
     * Returns the assignment of a class that has only a problem: one part of 100 points, scored as {@code judge} does.
     */
    public static Assignment of(Exercise.Judged exercise) {
        Problem problem = exercise.scored();
        return new Assignment(
                problem.title(),
                List.of(new Part(problem.id(), problem.title(), Points.HUNDRED, exercise)),
                Policy.of(SubmissionRules.USUAL),
                List.of(),
                List.of());
    }

    /** Returns the most that can be earned. */
    public Points points() {
        return Points.sum(parts.stream().map(Part::points));
    }

    /** Returns the sources that every student was given, by path. */
    public Map<String, String> starter() {
        return policy.rules().starter();
    }

    /** Returns the part with this id. */
    public Part part(String id) {
        return parts.stream()
                .filter(part -> part.id().equals(id))
                .findFirst()
                .orElseThrow(() -> InputErrors.unknown(
                        Message.of("course.kind.part"),
                        id,
                        parts.stream().map(Part::id).toList()));
    }

    /** Returns this assignment without the parts that a person marks. */
    public Assignment automatic() {
        return new Assignment(
                title, parts.stream().filter(part -> !part.isManual()).toList(), policy, files, warnings);
    }

    /** Returns this assignment with hints turned off. */
    public Assignment withoutHints() {
        return new Assignment(
                title,
                parts,
                new Policy(policy.rules(), policy.deadline(), policy.attempts(), Policy.Hints.OFF),
                files,
                warnings);
    }

    /**
     * Returns what a student may have: public tests in place of hidden ones, and parts that have none left to a person.
     */
    public Assignment publicView() {
        return new Assignment(title, parts.stream().map(Part::publicView).toList(), policy, files, List.of());
    }
}
