package org.tilejudge.review.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Rubric;

/** One manual part of one student, as it is marked. */
record MarkForm(Course course, Person student, Part part) {
    /** The key of each item, in their order. Further items have none. */
    private static final String KEYS = "1234567890QWERTYUIOPASDFGHJKLZXCVBNM";

    Rubric rubric() {
        return course.deskMarks().rubricOf(part);
    }

    Decision.PartMark given() {
        return course.deskMarks().given(student, part);
    }

    ManualMark inSheet() {
        return course.sheetMarks(student).getOrDefault(part, ManualMark.NONE);
    }

    /** The sheet's comment is shown to be edited, since one at the desk takes its place. */
    String comment() {
        return given().comment().isEmpty() ? inSheet().comment() : given().comment();
    }

    Optional<LoggedDecision> logged() {
        return course.decisions().on(student, Decision.PartMark.blank(part.id()).topic());
    }

    boolean isOutdated() {
        return logged().filter(logged -> course.isOutdated(logged, student)).isPresent();
    }

    /** Returns who has each item, by its id. */
    Map<String, List<Person>> holders() {
        Map<String, List<Person>> holders = new HashMap<>();
        for (Person other : course.classList().students()) {
            course.deskMarks()
                    .given(other, part)
                    .ticks()
                    .forEach(tick -> holders.computeIfAbsent(tick, first -> new ArrayList<>())
                            .add(other));
        }
        return holders;
    }

    static String key(int index) {
        return index < KEYS.length() ? KEYS.substring(index, index + 1) : "";
    }
}
