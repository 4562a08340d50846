package org.tilejudge.course.run;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.Conflict;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.Decisions;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.grading.Course;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Refuses a decision that can't hold, or that would replace one which its author hasn't seen. */
record DecisionCheck(Course course) {
    private static final int MOST_CHARS = 10_000;

    void check(List<Person> students, Decision decision, int seen) {
        students.forEach(course.classList()::entryOf);
        Decisions decisions = course.decisions();
        String topic = decisions.subjectOf(decision).topic();
        Stream<Optional<LoggedDecision>> changes = students.isEmpty()
                ? Stream.of(decisions.lastChange(null, topic))
                : students.stream().map(student -> decisions.lastChange(student, topic));
        changes.flatMap(Optional::stream)
                .filter(last -> last.number() > seen)
                .findFirst()
                .ifPresent(unseen -> {
                    throw new Conflict(unseen);
                });
        Message fault = fault(decision);
        if (!fault.isEmpty()) {
            throw new InputException(fault);
        }
    }

    private Message fault(Decision decision) {
        if (decision.toString().length() > MOST_CHARS) {
            return Message.of("decision.too-long", MOST_CHARS);
        }
        if (decision instanceof Decision.PartMark mark) {
            return course.deskMarks().misfit(mark, manual(mark.part()));
        }
        if (decision instanceof Decision.RubricEdit edit) {
            requireNonNullElse(edit.points(), Points.ZERO)
                    .withinEitherWay(manual(edit.part()).points());
            return edit.text().isBlank() ? Message.of("decision.no-text") : Message.NONE;
        }
        if (decision instanceof Decision.RunEdit edit && !edit.text().isBlank()) {
            judged(edit.part()).running(RunKeys.parse(edit.part(), edit.text()));
        } else if (decision instanceof Decision.ClassChoice choice) {
            judged(choice.part());
        } else if (decision instanceof Decision.Undo undo) {
            Decisions decisions = course.decisions();
            return decisions.numbered(undo.number()).filter(decisions::canUndo).isPresent()
                    ? Message.NONE
                    : Message.of("decision.no-undo");
        }
        return Message.NONE;
    }

    private Part manual(String id) {
        Part part = course.assignment().part(id);
        if (part.isJudged()) {
            throw new InputException(Message.of("decision.not-manual", id));
        }
        return part;
    }

    private Exercise.Judged judged(String id) {
        return course.assignment()
                .part(id)
                .judged()
                .orElseThrow(() -> new InputException(Message.of("decision.not-judged", id)));
    }
}
