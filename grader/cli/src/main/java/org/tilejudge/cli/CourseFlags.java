package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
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
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.Pile;
import org.tilejudge.message.InputException;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** The options that say what a class is graded by, and reading all that they name. */
final class CourseFlags {
    private static final int MOST_SUBMISSIONS = 10_000;

    static final Option ASSIGNMENT =
            Flags.valued("assignment", "FILE", "what is asked (default: the class folder's assignment.yaml)");
    private static final Option ROSTER =
            Flags.valued("roster", "CSV", "ids and names (default: roster.csv beside the assignment)");
    private static final Option MARKS =
            Flags.valued("marks", "CSV", "marks for manual parts (default: marks.csv, likewise)");
    private static final Option LATE =
            Flags.valued("late", "CSV", "lateness and extensions (default: late.csv, likewise)");
    private static final Option CANVAS = Flags.valued("canvas", "CSV", "Canvas's gradebook export, to be filled in");
    private static final Option MOODLE = Flags.valued("moodle", "CSV", "Moodle's grading worksheet, to be filled in");
    private static final Option COLUMN =
            Flags.valued("grade-column", "NAME", "the column to fill, where several could be");
    private static final Option NAMES =
            Flags.valued("name-encoding", "NAME", "the encoding of names in archives (default: UTF-8)");
    private static final Option SHEETS =
            Flags.valued("sheet-encoding", "NAME", "the encoding of CSV files (default: UTF-8)");
    private static final Option ENCODING_OF =
            Flags.valued("encoding-of", "ID=NAME", "the encoding of one student's sources; may be repeated");
    private static final Option MOST =
            Flags.valued("max-submissions", "N", "the largest class (default: " + MOST_SUBMISSIONS + ")");

    private static final List<Option> FILES =
            List.of(ASSIGNMENT, ROSTER, MARKS, LATE, CANVAS, MOODLE, ProblemFlags.TESTS);
    private static final List<Option> IN_PLACE_OF_AN_ASSIGNMENT = Flags.all(
            List.of(ProblemFlags.PROBLEM, ProblemFlags.TESTS, SubmissionFlags.SOLVER), SubmissionFlags.LIMITS);
    static final List<Option> ALL = Flags.all(
            List.of(ASSIGNMENT, ROSTER, MARKS, LATE, CANVAS, MOODLE, COLUMN, NAMES, SHEETS, ENCODING_OF, MOST),
            IN_PLACE_OF_AN_ASSIGNMENT,
            SubmissionFlags.READING);

    private final Call call;
    private final Path download;
    private final @Nullable Path assignmentFile;
    private final Assignment assignment;

    CourseFlags(Call call) {
        this.call = call;
        download = UserFiles.existing(UserFiles.of(call.operand()));

        assignmentFile = call.value(ASSIGNMENT, UserFiles::of)
                .or(() -> Optional.of(download.resolve(AssignmentFile.USUAL_NAME))
                        .filter(file -> !namesAProblem() && Files.exists(file)))
                .orElse(null);
        assignment = assignmentFile == null ? ofAProblem() : ofAFile(assignmentFile);
    }

    /** Returns an option as a later run in another folder would have to spell it. */
    static String lasting(Option given) {
        boolean isPath = FILES.contains(given)
                || (given.equals(ProblemFlags.PROBLEM)
                        && Problems.folder(given.getValue(), Path.of("")).isPresent());
        return Flags.spelling(given) + "="
                + (isPath ? UserFiles.of(given.getValue()).toAbsolutePath() : given.getValue());
    }

    Pile pile() {
        return new Pile(download, call.value(NAMES, SubmissionFlags::charset).orElse(UTF_8));
    }

    List<Upload> uploads() {
        String column = call.value(COLUMN, Function.identity()).orElse(null);
        String moodleColumn = call.has(CANVAS) ? null : column;
        return Stream.<Upload>concat(
                        sheet(CANVAS).map(sheet -> CanvasUpload.of(sheet, column, assignment.title())).stream(),
                        sheet(MOODLE).map(sheet -> MoodleUpload.of(sheet, moodleColumn)).stream())
                .toList();
    }

    /** Without a roster, a course system's sheet serves as one. */
    Course course(Pile pile, List<Upload> uploads, Path out) {
        List<Person> roster = sheet(ROSTER)
                .or(() -> uploads.stream().map(Upload::sheet).findFirst())
                .map(sheet ->
                        Roster.of(sheet).stream().map(Roster.Entry::person).toList())
                .orElse(List.of());
        ClassList roll = Download.read(
                pile, ours(out), roster, call.value(MOST, Texts::integer).orElse(MOST_SUBMISSIONS));
        SubmissionReader reading = new SubmissionReader(
                pile, SubmissionFlags.encoding(call), encodings(roll), SubmissionFlags.inputLimits(call));
        return new Course(
                assignment,
                roll,
                reading,
                sheet(MARKS)
                        .map(sheet -> ManualMark.read(sheet, assignment, roll.students()))
                        .orElseGet(ByStudent::empty),
                sheet(LATE)
                        .map(sheet -> Lateness.read(sheet, assignment.policy().deadline(), roll.students()))
                        .orElseGet(ByStudent::empty),
                ByStudent.empty());
    }

    private boolean namesAProblem() {
        return call.has(ProblemFlags.PROBLEM) || call.has(ProblemFlags.TESTS);
    }

    private Assignment ofAProblem() {
        return Assignment.of(ProblemFlags.choice(call).exercise());
    }

    private Assignment ofAFile(Path file) {
        for (Option option : IN_PLACE_OF_AN_ASSIGNMENT) {
            if (call.has(option)) {
                throw new InputException(Flags.spelling(option)
                        + " is for a class without an assignment; set that in the parts of " + file);
            }
        }
        return AssignmentFile.read(file);
    }

    private Optional<Sheet> sheet(Option option) {
        return path(option)
                .map(file -> Sheet.read(
                        file, call.value(SHEETS, SubmissionFlags::charset).orElse(UTF_8)));
    }

    private Optional<Path> path(Option option) {
        String usual = option.getLongOpt() + ".csv";
        boolean hasUsual = option.equals(ROSTER)
                || (assignmentFile != null && List.of(MARKS, LATE).contains(option));
        Path beside = assignmentFile == null ? download.resolve(usual) : assignmentFile.resolveSibling(usual);
        return call.value(option, UserFiles::of)
                .or(() -> Optional.of(beside).filter(file -> hasUsual && Files.exists(file)));
    }

    /** Returns the names of what the instructor keeps in the class's folder, which are no students'. */
    private Set<String> ours(Path out) {
        Path home = download.toAbsolutePath().normalize();
        // Where nothing says what to grade by, an assignment within the download must not be passed over.
        Stream<Path> overruled = Stream.of(download.resolve(AssignmentFile.USUAL_NAME))
                .filter(any -> assignmentFile != null || namesAProblem());
        return Stream.of(
                        Stream.of(out),
                        overruled,
                        assignment.files().stream(),
                        ProblemFlags.choice(call).folder().stream(),
                        FILES.stream().flatMap(option -> path(option).stream()))
                .flatMap(paths -> paths)
                .filter(path -> path.toAbsolutePath().normalize().startsWith(home))
                .map(UserFiles::name)
                .collect(toSet());
    }

    private Map<Person, Charset> encodings(ClassList roll) {
        Map<Person, Charset> encodings = new HashMap<>();
        for (String pair : requireNonNullElse(call.line().getOptionValues(ENCODING_OF), new String[0])) {
            int sign = pair.lastIndexOf('=');
            if (sign < 1) {
                throw new InputException(
                        "--encoding-of takes a student and an encoding, as in 20270001=GBK, not " + pair);
            }
            encodings.put(roll.student(pair.substring(0, sign)), SubmissionFlags.charset(pair.substring(sign + 1)));
        }
        return encodings;
    }
}
