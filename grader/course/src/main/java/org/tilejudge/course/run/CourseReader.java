package org.tilejudge.course.run;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.assignment.Deadline;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.Decisions;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.grading.Absences;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.grading.Repeats;
import org.tilejudge.course.grading.SubmissionReader;
import org.tilejudge.course.grading.Timing;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.intake.Download;
import org.tilejudge.course.intake.FileOwners;
import org.tilejudge.course.page.ReportWriter;
import org.tilejudge.course.sheet.ByStudent;
import org.tilejudge.course.sheet.Enrolment;
import org.tilejudge.course.sheet.Lateness;
import org.tilejudge.course.sheet.MarkSheets;
import org.tilejudge.course.sheet.Roster;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.course.sheet.SystemRecord;
import org.tilejudge.course.store.DownloadCopies;
import org.tilejudge.course.store.EarlierGrades;
import org.tilejudge.course.store.InputCopies;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.course.upload.CanvasUpload;
import org.tilejudge.course.upload.MoodleUpload;
import org.tilejudge.course.upload.Upload;
import org.tilejudge.course.upload.UploadFiller;
import org.tilejudge.exercise.ExerciseChoice;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.judge.submission.Pile;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.UserFiles;

/** Reads all that the options name and the report folder holds: the assignment, the sheets and the downloads. */
final class CourseReader implements AutoCloseable {
    private final GradingOptions options;
    private final ReportFolder folder;
    private final DownloadCopies downloads;
    private final InstructorFiles files;
    private final Assignment assignment;
    private final List<Upload> uploads = new ArrayList<>();
    private final List<Download> opened = new ArrayList<>();

    CourseReader(GradingOptions options, ReportFolder folder) {
        this.options = options;
        this.folder = folder;
        this.downloads = keepsEarlier() ? DownloadCopies.read(folder) : DownloadCopies.none(folder);
        List<Path> homes = Stream.concat(options.downloads().stream(), downloads.homes().stream())
                .toList();
        if (homes.isEmpty()) {
            throw new InputException(Message.of("course.folder.no-download", options.out()));
        }
        this.files = new InstructorFiles(options, homes, folder);
        if (files.assignment().isPresent() && !options.problem().equals(ExerciseChoice.USUAL)) {
            throw new InputException(Message.of(
                    "course.run.problem-and-assignment", files.assignment().get()));
        }
        Assignment asked = files.assignment()
                .map(AssignmentFile::read)
                .orElseGet(() -> Assignment.of(options.problem().exercise()))
                .providing(ProvidedCode.of(
                        options.libraries().stream().map(Libraries::read).toList()));
        this.assignment = options.run() == null ? asked : asked.running(RunKeys.named(options.run(), UserFiles::of));
        GradingOptions.Sheets named = options.sheets();
        if (named.canvas() != null) {
            uploads.add(CanvasUpload.of(sheet(named.canvas()), named.gradeColumn(), assignment.title()));
        }
        if (named.moodle() != null) {
            uploads.add(new MoodleUpload(sheet(named.moodle()), named.canvas() == null ? named.gradeColumn() : null));
        }
    }

    List<UploadFiller> fillers() {
        return uploads.stream()
                .map(upload -> new UploadFiller(upload, assignment))
                .toList();
    }

    /** Opens the downloads, which stay open until this is closed. Of the decisions, it takes only whose files are. */
    Course course(List<LoggedDecision> log) {
        GradingOptions.Reading reading = options.reading();
        Enrolment enrolment = enrolment();
        if (opened.isEmpty()) {
            openDownloads(enrolment);
        }
        List<Pile> piles = opened.stream().map(Download::pile).toList();
        FileOwners owners = owners(
                Decisions.onTheClass(log), new SubmissionReader(piles, reading.sources(), Map.of(), reading.limits()));
        ClassList classList = Download.read(opened, enrolment, owners, reading.mostSubmissions());
        List<Person> students = classList.students();
        Map<Person, Charset> encodings = new HashMap<>();
        reading.sourcesOf()
                .forEach((typed, encoding) -> classList
                        .withTeamMates(classList.named(typed))
                        .forEach(student -> encodings.put(student, encoding)));
        Deadline deadline = assignment.policy().deadline();
        Optional<ByStudent<Lateness>> late = files.late().map(file -> Lateness.read(sheet(file), deadline, students));
        Timing timing = new Timing(deadline, late.orElse(null), records(students, deadline));
        SubmissionReader reader = new SubmissionReader(piles, reading.sources(), encodings, reading.limits());
        return new Course(
                assignment,
                Repeats.withoutRepeats(classList, reader),
                reader,
                timing,
                Absences.doubts(classList, timing, handedInBefore()),
                Stream.concat(files.notices().stream(), late.stream().flatMap(sheet -> sheet.notices().stream()))
                        .toList(),
                MarkSheets.read(files.marks().stream().map(this::sheet).toList(), assignment, students),
                ByStudent.empty(),
                ByStudent.empty(),
                Decisions.NONE);
    }

    EarlierGrades earlierGrades() {
        return new EarlierGrades(folder.file(ReportWriter.RESULTS));
    }

    /** Puts all that was read into the report folder, for later runs. */
    void keepCopies(ClassList classList) {
        Stream<String> withAttempts = classList.entries().stream()
                .filter(entry -> !entry.attempts().isEmpty())
                .map(entry -> entry.student().id());
        downloads.write(Stream.concat(handedInBefore().stream(), withAttempts).toList());
        InputCopies.keep(folder, files.all(assignment));
        LastRun.of(downloads.last(), options.flags()).write(folder);
    }

    @Override
    public void close() {
        opened.forEach(download -> download.pile().close());
    }

    private static FileOwners owners(Decisions decisions, SubmissionReader reader) {
        List<Decision.FileMatch> matches =
                decisions.of(null, Decision.FileMatch.class).toList();
        return attempt -> matches.stream()
                .filter(match -> match.attempt().file().equals(attempt.label())
                        && match.attempt().checksum().equals(reader.checksum(attempt)))
                .findFirst()
                .map(match -> new FileOwners.Owner(
                        match.student() == null ? null : match.student().person()));
    }

    private void openDownloads(Enrolment enrolment) {
        Set<Path> instructors = new HashSet<>(files.all(assignment));
        instructors.add(options.out());
        List<DownloadCopies.Located> all = downloads.with(options.downloads(), instructors);
        if (!keepsEarlier()) {
            downloads.checkNoneIsLost();
        } else if (!options.downloads().isEmpty() && !all.stream().allMatch(DownloadCopies.Located::isNamed)) {
            checkSameAssignment();
        }
        for (DownloadCopies.Located each : all) {
            opened.add(Download.open(
                    each.path(),
                    each.name(),
                    options.reading().names(),
                    files.namesIn(each.path(), assignment),
                    enrolment));
        }
    }

    private void checkSameAssignment() {
        String earlier = earlierGrades().title().orElse(assignment.title());
        if (!earlier.equals(assignment.title())) {
            throw new InputException(
                    Message.of("course.folder.other-assignment", options.out(), earlier, assignment.title()));
        }
    }

    /** Without a roster, a course system's sheet serves as one. */
    private Enrolment enrolment() {
        Enrolment enrolment = files.roster()
                .map(file -> Enrolment.NONE.with(Roster.of(sheet(file))))
                .orElse(Enrolment.NONE);
        for (Upload upload : uploads) {
            enrolment = enrolment.with(upload.people());
        }
        return enrolment;
    }

    private Map<Person, List<SystemRecord>> records(List<Person> students, Deadline deadline) {
        Map<Person, List<SystemRecord>> records = new HashMap<>();
        uploads.forEach(upload -> upload.rowsOf(students)
                .forEach((student, row) -> records.computeIfAbsent(student, first -> new ArrayList<>())
                        .add(upload.recordOf(row, deadline))));
        return records;
    }

    private Set<String> handedInBefore() {
        Set<String> ids = new HashSet<>(downloads.handedIn());
        if (keepsEarlier() && ids.isEmpty()) {
            // The folder is from before its downloads were listed.
            ids.addAll(earlierGrades().handedIn());
        }
        return ids;
    }

    private boolean keepsEarlier() {
        return options.earlier() == GradingOptions.EarlierDownloads.KEEP;
    }

    private Sheet sheet(Path file) {
        return Sheet.read(file, options.sheets().encoding());
    }
}
