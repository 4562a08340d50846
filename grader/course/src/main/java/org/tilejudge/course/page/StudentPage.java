package org.tilejudge.course.page;

import static java.util.Objects.requireNonNull;

import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Scoring;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.YamlWriter;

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
        return mark.part().exercise() instanceof Exercise.Judged exercise
                && feedback.runsOf(mark.part()).stream().anyMatch(run -> run.secrecy() == exercise.secrecy());
    }

    static Message heading(Feedback.Run run) {
        if (run.secrecy() == Exercise.Secrecy.HIDDEN) {
            return Message.of("course.page.hidden-tests");
        }
        return run.part().exercise() instanceof Exercise.Judged exercise
                        && exercise.secrecy() == Exercise.Secrecy.HIDDEN
                ? Message.of("course.page.examples")
                : Message.of("course.page.tests");
    }

    static Message entry(Mark mark) {
        return mark.part().judged().filter(Exercise.Judged::hasOwnApi).isPresent()
                ? Message.of("course.page.classes-tested", requireNonNull(mark.entry()))
                : Message.of("course.page.class-that-ran", requireNonNull(mark.entry()));
    }

    static String howItWasCalled(Mark mark) {
        return mark.run() == null ? "" : YamlWriter.further(RunKeys.keys(mark.run()));
    }

    static Message terms(Part part) {
        if (part.checksAnApi()) {
            return Message.of("course.terms.api");
        }
        return part.judged()
                .map(exercise -> Message.of(
                        "text.sentences",
                        exercise.scored().question() instanceof Question.Estimates asked
                                ? terms(asked)
                                : terms(exercise.scoring()),
                        terms(exercise.scored().limits())))
                .orElse(Message.NONE);
    }

    private static Message terms(Limits limits) {
        String time = Texts.seconds(limits.time());
        return limits.steps() == null
                ? Message.of("course.terms.limits", time, limits.memory())
                : Message.of("course.terms.limits-and-steps", time, limits.memory(), limits.steps());
    }

    private static Message terms(Question.Estimates asked) {
        return asked.aim() == Question.Estimates.Aim.SAME_VALUES
                ? Message.of("course.terms.same-values", asked.reference())
                : Message.of("course.terms.few-nodes", asked.reference());
    }

    private static Message terms(Scoring scoring) {
        if (scoring instanceof Scoring.Efficiency efficiency) {
            return Message.of("course.terms.efficiency", efficiency.reference());
        }
        if (scoring instanceof Scoring.Match match) {
            return Message.of("course.terms.match", match.reference());
        }
        return scoring instanceof Scoring.Correctness
                ? Message.of("course.terms.correctness")
                : Message.of("course.terms.optimality");
    }
}
