package org.tilejudge.course.page;

import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Scoring;
import org.tilejudge.judge.Question;
import org.tilejudge.message.Language;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Figures;

/** One student's marks and feedback. It shows every run that it is given. */
public final class StudentPage {
    private final Assignment assignment;
    private final Feedback feedback;

    private StudentPage(Assignment assignment, Feedback feedback) {
        this.assignment = assignment;
        this.feedback = feedback;
    }

    /** Returns the page to hand back. */
    public static String forStudent(Assignment assignment, Feedback feedback, Language language) {
        return CoursePages.TEMPLATES.render("student", new StudentPage(assignment, feedback.forStudent()), language);
    }

    /** Returns the page for an appeal, with the hidden tests. */
    public static String revealed(Assignment assignment, Feedback feedback, Language language) {
        return CoursePages.TEMPLATES.render("student", new StudentPage(assignment, feedback), language);
    }

    Assignment assignment() {
        return assignment;
    }

    Feedback feedback() {
        return feedback;
    }

    boolean showsHiddenTests() {
        return feedback.runs().stream().anyMatch(run -> run.secrecy() == Exercise.Secrecy.HIDDEN);
    }

    boolean isShownInFull(Mark mark) {
        return mark.part().exercise() instanceof Exercise.Judged work
                && feedback.runsOf(mark.part()).stream()
                        .anyMatch(run -> run.problem().equals(work.scored()));
    }

    static String heading(Feedback.Run run) {
        if (run.secrecy() == Exercise.Secrecy.HIDDEN) {
            return "Hidden tests";
        }
        return run.part().exercise() instanceof Exercise.Judged work && work.secrecy() == Exercise.Secrecy.HIDDEN
                ? "Public tests, which don't count"
                : "Tests";
    }

    static String terms(Part part) {
        String limits = part.limits()
                .map(own -> " Limits: " + Texts.seconds(own.time()) + " and " + own.memory()
                        + (own.steps() == null ? "." : ", and " + Figures.whole(own.steps()) + " steps."))
                .orElse("");
        if (part.exercise() instanceof Exercise.Judged judged
                && judged.scored().question() instanceof Question.Estimates work) {
            return (work.aim() == Question.Estimates.Aim.SAME_VALUES
                            ? "It must have the values of " + work.reference() + " on every board."
                            : "Half is for never guessing too high, and half for the nodes that A* needs, against "
                                    + work.reference() + ".")
                    + limits;
        }
        return part.exercise() instanceof Exercise.Judged work ? terms(work.scoring()) + limits : "";
    }

    private static String terms(Scoring measure) {
        if (measure instanceof Scoring.Efficiency efficiency) {
            return "A test earns all at the steps of " + efficiency.reference()
                    + ", and a third less for each tenfold.";
        }
        if (measure instanceof Scoring.Match match) {
            return "A test earns all at the length of " + match.reference() + "'s paths, and less for longer ones.";
        }
        return measure instanceof Scoring.Correctness
                ? "A test earns all if its answers are right."
                : "A board earns the fewest moves divided by yours.";
    }
}
