package org.tilejudge.course.run;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.support.InputErrors;

/** The points in a folder's {@code results.json}, before a pass replaces it. */
final class EarlierGrades {

    private final Path file;
    private final Map<String, Points> points = new LinkedHashMap<>();
    private @Nullable IOException unreadable;

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Results(@JsonProperty(required = true) List<Student> students) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Student(String id, @Nullable BigDecimal points) {}

    /** A damaged file is no reason not to grade, since grading writes it anew. Only {@link #changes} needs it. */
    EarlierGrades(Path file) {
        this.file = file;
        try {
            for (Student student : JudgeJson.MAPPER.readValue(file.toFile(), Results.class).students) {
                if (student.points != null) {
                    points.put(
                            student.id,
                            new Points(student.points.movePointRight(2).longValue()));
                }
            }
        } catch (IOException e) {
            unreadable = Files.exists(file) ? e : null;
        }
    }

    /** Returns the lowered grades first, and otherwise keeps the class's order. */
    List<GradeChange> changes(Gradebook book) {
        if (unreadable != null) {
            throw InputErrors.unusable(file, unreadable);
        }
        Map<String, GradeChange> all = new LinkedHashMap<>();
        for (Grade grade : book.grades()) {
            String id = grade.student().id();
            all.put(id, new GradeChange(id, points.get(id), grade.points()));
        }
        points.forEach((id, earlier) -> all.putIfAbsent(id, new GradeChange(id, earlier, null)));
        return all.values().stream()
                .filter(change -> !Objects.equals(change.from(), change.to()))
                .sorted(Comparator.comparing(change -> !change.isLowered()))
                .toList();
    }
}
