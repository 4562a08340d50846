package org.tilejudge.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.student.PublicAssignment;
import org.tilejudge.formats.Format;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Question;
import org.tilejudge.puzzle.PatternSearch;
import org.tilejudge.puzzle.Shape;

/**
 * What the projects that {@code init} wrote bring to the lab from their assignments.
 *
 * @param goal {@code null} unless they agree on one
 */
record ProjectSettings(@Nullable Board goal, ProvidedCode provided) {
    /** A part that takes any goal has the usual one as its own, so another goal goes before that. */
    static ProjectSettings of(List<Path> projects) {
        List<Assignment> assignments = projects.stream()
                .flatMap(project -> PublicAssignment.in(project).stream())
                .toList();
        List<Board> goals = assignments.stream()
                .flatMap(assignment -> assignment.parts().stream())
                .flatMap(part -> part.judged().stream())
                .flatMap(judged -> goalOf(judged.scored().question()).stream())
                .filter(goal -> Shape.of(goal).cells() <= PatternSearch.MOST_CELLS)
                .distinct()
                .toList();
        List<Board> likeliest = goals.size() == 1
                ? goals
                : goals.stream()
                        .filter(goal -> !goal.equals(Shape.of(goal).goal()))
                        .toList();
        return new ProjectSettings(
                likeliest.size() == 1 ? likeliest.get(0) : null,
                assignments.stream().map(Assignment::provided).reduce(ProvidedCode.NONE, ProvidedCode::and));
    }

    private static Optional<Board> goalOf(Question question) {
        return question instanceof Question.Estimates estimates
                ? Optional.of(estimates.goal())
                : question.boardFormat().map(Format::goal);
    }
}
