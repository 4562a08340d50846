package org.tilejudge.course.page;

import java.util.List;
import java.util.Map;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.Materials;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.LineComment;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.Rubric;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.message.Message;

/** Marks for an assignment whose one part a person marks. */
public final class Marks {
    public static final Part PART = new Part("report", "Report", Points.parse("20"), new Exercise.Manual(Rubric.NONE));
    public static final Assignment REPORT = new Assignment(
            "Lab", List.of(PART), Policy.of(SubmissionRules.USUAL), List.of(), List.of(), Materials.NONE);

    private Marks() {}

    public static ManualMark.Line line(String text, int points, boolean ticked) {
        return new ManualMark.Line(new Rubric.Item(text, text, new Points(100L * points)), ticked);
    }

    public static Mark byHand(String points, String comment, ManualMark.Line... rubric) {
        ManualMark given = new ManualMark(Points.parse(points), comment, List.of(rubric));
        return new Mark(PART, given.points(), null, Message.verbatim(comment), List.of(), null, null, null, given);
    }

    public static Feedback feedback(Person student, Mark mark, LineComment... comments) {
        Grade grade = new Grade(
                student, Grade.Status.GRADED, mark.points(), null, Message.NONE, List.of(mark), List.of(), null, null);
        return new Feedback(grade, List.of(), List.of(), Map.of(), List.of(comments), List.of());
    }
}
