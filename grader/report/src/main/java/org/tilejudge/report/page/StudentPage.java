package org.tilejudge.report.page;

import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.Measure;
import org.tilejudge.course.assignment.Part;
import org.tilejudge.course.assignment.Work;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.lab.Exam;
import org.tilejudge.message.Language;
import org.tilejudge.report.Figures;
import org.tilejudge.support.Texts;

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
        return Templates.render("student", new StudentPage(assignment, feedback.forStudent()), language);
    }

    /** Returns the page for an appeal, with the hidden tests. */
    public static String revealed(Assignment assignment, Feedback feedback, Language language) {
        return Templates.render("student", new StudentPage(assignment, feedback), language);
    }

    Assignment assignment() {
        return assignment;
    }

    Feedback feedback() {
        return feedback;
    }

    boolean showsHiddenTests() {
        return feedback.runs().stream().anyMatch(run -> run.secrecy() == Work.Secrecy.HIDDEN);
    }

    boolean isShownInFull(Mark mark) {
        return mark.part().work() instanceof Work.Solving work
                && feedback.runsOf(mark.part()).stream()
                        .anyMatch(run -> run.problem().equals(work.scored()));
    }

    static String heading(Feedback.Run run) {
        if (run.secrecy() == Work.Secrecy.HIDDEN) {
            return "Hidden tests";
        }
        return run.part().work() instanceof Work.Solving work && work.secrecy() == Work.Secrecy.HIDDEN
                ? "Public tests, which don't count"
                : "Tests";
    }

    static String terms(Part part) {
        String limits = part.limits()
                .map(own -> " Limits: " + Texts.seconds(own.time()) + " and " + own.memory()
                        + (own.steps() == null ? "." : ", and " + Figures.whole(own.steps()) + " steps."))
                .orElse("");
        if (part.work() instanceof Work.Estimating work) {
            return (work.aim() == Exam.Aim.SAME_VALUES
                            ? "It must have the values of " + work.reference() + " on every board."
                            : "Half is for never guessing too high, and half for the nodes that A* needs, against "
                                    + work.reference() + ".")
                    + limits;
        }
        return part.work() instanceof Work.Solving work ? terms(work.measure()) + limits : "";
    }

    private static String terms(Measure measure) {
        if (measure instanceof Measure.Efficiency efficiency) {
            return "A test earns all at the steps of " + efficiency.reference()
                    + ", and a third less for each tenfold.";
        }
        if (measure instanceof Measure.Match match) {
            return "A test earns all at the length of " + match.reference() + "'s paths, and less for longer ones.";
        }
        return measure instanceof Measure.Correctness
                ? "A test earns all if its answers are right."
                : "A board earns the fewest moves divided by yours.";
    }
}
