package org.tilejudge.course.page;

import static java.util.Objects.requireNonNull;

import gg.jte.Content;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Scoring;
import org.tilejudge.hints.view.DiagnosisView;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.YamlWriter;

/** What lies behind the mark of a judged part. It shows every run that the feedback has. */
record PartDetail(Feedback feedback, Mark mark, Exercise.Judged exercise) {

    List<Feedback.Run> runs() {
        return feedback.runsOf(mark.part());
    }

    /** Returns the first test that failed on a board that is known, if possible one that counts. */
    Optional<ShownTest> firstFailure() {
        return runs().stream()
                .sorted(Comparator.comparing(run -> run.secrecy() != exercise.secrecy()))
                .flatMap(run -> ShownTest.allOf(run).stream())
                .filter(test -> test.result().mistake() != null)
                .findFirst();
    }

    boolean isShownInFull() {
        return runs().stream().anyMatch(run -> run.secrecy() == exercise.secrecy());
    }

    Content hints(Language language) {
        return exercise.scored()
                .question()
                .boardFormat()
                .map(format -> new DiagnosisView(feedback.diagnosisOf(mark.part())).html(format, language))
                .orElse(out -> {});
    }

    Message heading(Feedback.Run run) {
        if (run.secrecy() == Exercise.Secrecy.HIDDEN) {
            return Message.of("course.page.hidden-tests");
        }
        return exercise.secrecy() == Exercise.Secrecy.HIDDEN
                ? Message.of("course.page.examples")
                : Message.of("course.page.tests");
    }

    Message entry() {
        return exercise.hasOwnApi()
                ? Message.of("course.page.classes-tested", requireNonNull(mark.entry()))
                : Message.of("course.page.class-that-ran", requireNonNull(mark.entry()));
    }

    String howItWasCalled() {
        return mark.run() == null ? "" : YamlWriter.further(RunKeys.keys(mark.run()));
    }

    Message terms() {
        if (mark.part().checksAnApi()) {
            return Message.of("course.terms.api");
        }
        return Message.of(
                "text.sentences",
                exercise.scored().question() instanceof Question.Estimates asked
                        ? terms(asked)
                        : terms(exercise.scoring()),
                terms(exercise.scored().limits()));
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
