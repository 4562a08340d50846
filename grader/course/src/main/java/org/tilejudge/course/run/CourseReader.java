package org.tilejudge.course.run;

import static java.util.stream.Collectors.toSet;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.grading.SubmissionReader;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.intake.Download;
import org.tilejudge.course.sheet.ByStudent;
import org.tilejudge.course.sheet.Lateness;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.course.sheet.Roster;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.course.view.CanvasUpload;
import org.tilejudge.course.view.MoodleUpload;
import org.tilejudge.course.view.Upload;
import org.tilejudge.exercise.ExerciseChoice;
import org.tilejudge.judge.submission.Pile;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.UserFiles;

/** Reads all that the options name: the assignment, the sheets and the list of submissions. */
final class CourseReader {

    private static final String ROSTER = "roster.csv";

    private final GradingOptions options;
    private final GradingOptions.Sheets named;
    private final Optional<Path> assignmentFile;
    private final Assignment assignment;

    CourseReader(GradingOptions options) {
        this.options = options;
        this.named = options.sheets();
        this.assignmentFile = options.assignmentFile();
        if (assignmentFile.isPresent() && !options.problem().equals(ExerciseChoice.USUAL)) {
            throw new InputException(Message.of("course.run.problem-and-assignment", assignmentFile.get()));
        }
        this.assignment = assignmentFile
                .map(AssignmentFile::read)
                .orElseGet(() -> Assignment.of(options.problem().exercise()));
    }

    List<Upload> uploads() {
        String moodleColumn = named.canvas() == null ? named.gradeColumn() : null;
        return Stream.<Upload>concat(
                        Stream.ofNullable(named.canvas())
                                .map(file -> CanvasUpload.of(sheet(file), named.gradeColumn(), assignment.title())),
                        Stream.ofNullable(named.moodle()).map(file -> MoodleUpload.of(sheet(file), moodleColumn)))
                .toList();
    }

    /** Without a roster, a course system's sheet serves as one. */
    Course course(Pile pile, List<Upload> uploads) {
        List<Person> roster = roster().map(this::sheet)
                .or(() -> uploads.stream().map(Upload::sheet).findFirst())
                .map(sheet ->
                        Roster.of(sheet).stream().map(Roster.Entry::person).toList())
                .orElse(List.of());
        GradingOptions.Reading reading = options.reading();
        ClassList classList = Download.read(pile, instructorsFiles(), roster, reading.mostSubmissions());
        Map<Person, Charset> encodings = new HashMap<>();
        reading.sourcesOf().forEach((student, encoding) -> encodings.put(classList.student(student), encoding));
        return new Course(
                assignment,
                classList,
                new SubmissionReader(pile, reading.sources(), encodings, reading.limits()),
                marks().map(file -> ManualMark.read(sheet(file), assignment, classList.students()))
                        .orElseGet(ByStudent::empty),
                late().map(file ->
                                Lateness.read(sheet(file), assignment.policy().deadline(), classList.students()))
                        .orElseGet(ByStudent::empty),
                ByStudent.empty());
    }

    private Sheet sheet(Path file) {
        return Sheet.read(file, named.encoding());
    }

    private Optional<Path> roster() {
        return Optional.ofNullable(named.roster())
                .or(() -> Optional.of(assignmentFile
                                .map(file -> file.resolveSibling(ROSTER))
                                .orElse(options.download().resolve(ROSTER)))
                        .filter(Files::exists));
    }

    private Optional<Path> marks() {
        return namedOrBesideAssignment(named.marks(), "marks.csv");
    }

    private Optional<Path> late() {
        return namedOrBesideAssignment(named.late(), "late.csv");
    }

    private Optional<Path> namedOrBesideAssignment(@Nullable Path given, String usual) {
        return Optional.ofNullable(given)
                .or(() -> assignmentFile.map(file -> file.resolveSibling(usual)).filter(Files::exists));
    }

    /** Returns the names of what the instructor keeps in the class's folder, which are no students'. */
    private Set<String> instructorsFiles() {
        Path home = options.download().toAbsolutePath().normalize();
        ExerciseChoice problem = options.problem();
        // Where nothing says what to grade by, an assignment within the download must not be passed over.
        Stream<Path> overruled = Stream.of(home.resolve(AssignmentFile.USUAL_NAME))
                .filter(any -> assignmentFile.isPresent() || problem.namesTests());
        return Stream.of(
                        overruled,
                        assignment.files().stream(),
                        Stream.of(problem.folder(), roster(), marks(), late()).flatMap(Optional::stream),
                        Stream.of(options.out(), named.canvas(), named.moodle(), problem.tests())
                                .filter(Objects::nonNull))
                .flatMap(paths -> paths)
                .filter(path -> path.toAbsolutePath().normalize().startsWith(home))
                .map(UserFiles::name)
                .collect(toSet());
    }
}
