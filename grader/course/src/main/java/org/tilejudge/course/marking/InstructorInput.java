package org.tilejudge.course.marking;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Part;

/** What the instructor has said of one student. */
public record InstructorInput(Person student, Map<Part, ManualMark> marks, List<GradeOverride> rulings) {
    /** Returns the papers of a student of whom nothing is said. */
    public static InstructorInput blank(Person student) {
        return new InstructorInput(student, Map.of(), List.of());
    }

    Optional<GradeOverride> rulingOn(@Nullable String part) {
        return rulings.stream()
                .filter(ruling -> Objects.equals(ruling.part(), part))
                .reduce((earlier, later) -> later);
    }
}
