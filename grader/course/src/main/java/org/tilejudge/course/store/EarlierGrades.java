package org.tilejudge.course.store;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.grading.GradeChange;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.message.Message;
import org.tilejudge.support.UserFiles;

/** The points in a folder's {@code results.json}, before a pass replaces it. */
public final class EarlierGrades {
    private final Map<String, Student> students = new LinkedHashMap<>();
    private final List<Notice> notices = new ArrayList<>();
    private @Nullable String title;

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Results(
            @Nullable String title,
            @JsonProperty(required = true) List<Student> students) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Student(
            String id,
            String name,
            @Nullable BigDecimal points,
            @Nullable String file,
            @Nullable String submissionHash,
            @Nullable List<PartResult> parts) {
        @Nullable
        Points settled() {
            return points == null ? null : new Points(points.movePointRight(2).longValue());
        }
    }

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record PartResult(@Nullable String verdict) {}

    /** A damaged file is no reason not to grade, since grading writes it anew. */
    public EarlierGrades(Path file) {
        try {
            Results results = JudgeJson.MAPPER.readValue(file.toFile(), Results.class);
            title = results.title;
            results.students.forEach(student -> students.put(student.id, student));
        } catch (IOException e) {
            if (Files.exists(file)) {
                notices.add(
                        new Notice(Notice.Kind.SETUP, null, Message.of("course.change.unknown", UserFiles.name(file))));
            }
        }
    }

    /** Returns the title of the assignment that they were for. */
    public Optional<String> title() {
        return Optional.ofNullable(title);
    }

    /** Returns the ids of those whose work was judged. */
    public Set<String> handedIn() {
        return students.values().stream()
                .filter(student -> student.file != null)
                .map(Student::id)
                .collect(toSet());
    }

    /** Returns the ids of those whose work ran out of time, which takes several times as long to grade as any other. */
    public Set<String> slow() {
        return students.values().stream()
                .filter(student -> student.parts != null && student.parts.contains(new PartResult(Verdict.TLE.name())))
                .map(Student::id)
                .collect(toSet());
    }

    /** Returns a class with what it changes of these grades, and of these uploads' cells. */
    public Gradebook comparedWith(Gradebook book, List<GradeChange> inUploads) {
        List<GradeChange> changes = students.isEmpty() ? List.of() : changes(book);
        Set<Person> changed = changes.stream().map(GradeChange::student).collect(toSet());
        // Until the sheet is exported again, every run would list the whole class's empty cells.
        Stream<GradeChange> news = inUploads.stream()
                .filter(change -> change.direction() != GradeChange.Direction.FIRST
                        || students.isEmpty()
                        || changed.contains(change.student()));
        return book.with(notices, Stream.concat(news, changes.stream()).toList());
    }

    private List<GradeChange> changes(Gradebook book) {
        Map<String, Student> left = new LinkedHashMap<>(students);
        book.grades().forEach(grade -> left.remove(grade.student().id()));
        List<GradeChange> all = new ArrayList<>();
        for (Grade grade : book.grades()) {
            Student earlier = Optional.ofNullable(students.get(grade.student().id()))
                    .or(() -> formerIds(grade.student())
                            .filter(left::containsKey)
                            .findFirst()
                            .map(left::remove))
                    .orElse(null);
            all.add(change(
                    grade.student(),
                    earlier == null ? null : earlier.settled(),
                    grade.points(),
                    otherFile(earlier, grade).and(grade.cause())));
        }
        left.values()
                .forEach(gone -> all.add(
                        change(Person.of(gone.id, gone.name), gone.settled(), null, Message.of("course.change.gone"))));
        return all.stream()
                .filter(change -> !Objects.equals(change.from(), change.to()))
                .toList();
    }

    private static Message otherFile(@Nullable Student earlier, Grade grade) {
        Grade.Receipt receipt = grade.receipt();
        return earlier == null
                        || earlier.submissionHash == null
                        || receipt == null
                        || earlier.submissionHash.equals(receipt.submission())
                ? Message.NONE
                : Message.of("course.change.other-file", receipt.file());
    }

    /** Before there was a roster, a student went by their file's name or by the course system's number. */
    private static Stream<String> formerIds(Person student) {
        return student.aliases().stream().sorted().map(alias -> alias.replaceFirst("^(canvas|moodle):", ""));
    }

    private static GradeChange change(Person student, @Nullable Points from, @Nullable Points to, Message cause) {
        return new GradeChange(student, GradeChange.Against.LAST_RUN, "", from, to, cause);
    }
}
