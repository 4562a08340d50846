package org.tilejudge.course.page;

import gg.jte.Content;
import java.util.Map;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.view.LostPoints;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

/** One student's marks, feedback and code. It shows every run that it is given. */
public final class StudentPage {
    private final Assignment assignment;
    private final Feedback feedback;
    private final ShownSources code;

    private StudentPage(Assignment assignment, Feedback feedback, Map<String, String> sources) {
        this.assignment = assignment;
        this.feedback = feedback;
        this.code = ShownSources.of(sources, feedback.comments());
    }

    /** Returns the page to hand back, with the student's own sources, given by their paths. */
    public static String forStudent(
            Assignment assignment, Feedback feedback, Map<String, String> sources, Language language) {
        return revealed(assignment, feedback.forStudent(), sources, language);
    }

    /** Returns the page for an appeal, with the hidden tests. */
    public static String revealed(
            Assignment assignment, Feedback feedback, Map<String, String> sources, Language language) {
        return CoursePages.TEMPLATES.render("student", new StudentPage(assignment, feedback, sources), language);
    }

    /**
     * Returns what lies behind one of the assignment's marks, without a heading. It has every run of the feedback,
     * hidden ones too, and needs {@link CoursePages#embedded}.
     */
    public static Content part(Assignment assignment, Feedback feedback, Mark mark, Language language) {
        return assignment.part(mark.part().id()).exercise() instanceof Exercise.Judged exercise
                ? CoursePages.TEMPLATES.piece(
                        "judged", Map.of("lang", language, "detail", new PartDetail(feedback, mark, exercise)))
                : CoursePages.TEMPLATES.piece("manual", Map.of("lang", language, "mark", mark));
    }

    /** Says in one line why a mark is short of full points, and nothing if it isn't. A student may see it. */
    public static Message reason(Mark mark) {
        return LostPoints.reason(mark);
    }

    Assignment assignment() {
        return assignment;
    }

    Feedback feedback() {
        return feedback;
    }

    ShownSources code() {
        return code;
    }

    boolean showsHiddenTests() {
        return feedback.runs().stream().anyMatch(run -> run.secrecy() == Exercise.Secrecy.HIDDEN);
    }

    static boolean hasDetail(Mark mark) {
        return !mark.explanation().isEmpty() || !mark.manual().rubric().isEmpty();
    }
}
