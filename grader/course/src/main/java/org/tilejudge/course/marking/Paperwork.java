package org.tilejudge.course.marking;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Part;
import org.tilejudge.course.sheet.ManualMark;

/** What the instructor has said of one student. */
public record Paperwork(Person student, Map<Part, ManualMark> marks, List<Ruling> rulings) {
    /** Returns the papers of a student of whom nothing is said. */
    public static Paperwork blank(Person student) {
        return new Paperwork(student, Map.of(), List.of());
    }

    Optional<Ruling> rulingOn(@Nullable String part) {
        return rulings.stream()
                .filter(ruling -> Objects.equals(ruling.part(), part))
                .reduce((earlier, later) -> later);
    }
}
