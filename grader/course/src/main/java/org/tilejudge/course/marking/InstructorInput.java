package org.tilejudge.course.marking;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Part;

/** One student's manual marks, comments and overrides, and what the instructor has written to run their code. */
public record InstructorInput(
        Person student,
        Map<Part, ManualMark> marks,
        List<LineComment> comments,
        List<GradeOverride> overrides,
        OwnRuns runs) {
    /** Returns the input for a student who has no manual mark and no override. */
    public static InstructorInput blank(Person student) {
        return new InstructorInput(student, Map.of(), List.of(), List.of(), OwnRuns.NONE);
    }

    Optional<GradeOverride> overrideOf(@Nullable String part) {
        return overrides.stream()
                .filter(override -> Objects.equals(override.part(), part))
                .reduce((earlier, later) -> later);
    }
}
