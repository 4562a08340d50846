package org.tilejudge.course.run;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.grading.Grader;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.GradeOverride;
import org.tilejudge.course.page.ReportWriter;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.course.store.CachingJudge;
import org.tilejudge.course.store.EarlierGrades;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.course.store.Overrides;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.course.store.TakenMarks;
import org.tilejudge.course.upload.UploadFiller;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Judge;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Progress;
import org.tilejudge.support.UserFiles;

/**
 * A class and its report folder, which it holds until it is closed. Overrides and marks are on disk when their methods
 * return, and count from the next {@link #grade}. Threads that share a run take turns.
 *
 * <pre>{@code
 * try (GradingRun run = GradingRun.open(GradingOptions.of(download, out))) {
 *     run.takeMark(run.named("20270004"), run.assignment().part("report"), new ManualMark(points, "Clear."));
 *     Gradebook book = run.grade(GradingRequest.WHOLE_CLASS, Progress.NONE);
 *     List<GradeChange> changes = book.changes();
 * }
 * }</pre>
 */
public final class GradingRun implements AutoCloseable {

    private final GradingOptions options;
    private final ReportFolder folder;
    private final CourseReader reader;
    private final List<UploadFiller> uploads;
    private final Course course;
    private @Nullable Judge judge;

    private GradingRun(GradingOptions options, ReportFolder folder) {
        this.options = options;
        this.folder = folder;
        this.reader = new CourseReader(options, folder);
        try {
            this.uploads = reader.fillers();
            this.course = reader.course();
        } catch (RuntimeException refused) {
            reader.close();
            throw refused;
        }
    }

    /**
     * Takes the report folder, and reads the assignment, the sheets and the list of submissions. It judges nothing.
     *
     * @throws InputException if any of them can't be used, or another run holds the folder
     */
    public static GradingRun open(GradingOptions options) {
        options.downloads().forEach(UserFiles::existing);
        ReportFolder folder = ReportWriter.open(options.out());
        try {
            return new GradingRun(options, folder);
        } catch (RuntimeException refused) {
            folder.close();
            throw refused;
        }
    }

    /** Returns what is asked. */
    public Assignment assignment() {
        return course.assignment();
    }

    /** Returns the student with this id or name, or the members of the group with this name. */
    public List<Person> named(String typed) {
        return course.classList().named(typed);
    }

    /** Returns the students whom a request grades: all, unless it is an appeal in a folder without grades. */
    public List<Person> students(GradingRequest request) {
        return scope(request).classList().students();
    }

    /**
     * Grades the class and writes the folder's pages and sheets. Only what has changed since the last pass is judged.
     *
     * @param progress advances by one for each student
     * @throws InputException if a file is open elsewhere and could not be replaced; all others have been
     */
    public synchronized Gradebook grade(GradingRequest request, Progress progress) {
        Course decided = decided(scope(request));
        if (!isOnlyAnAppeal(request)) {
            reader.keepCopies(course.classList());
        }
        EarlierGrades earlier = reader.earlierGrades();
        CachingJudge cached = cachingJudge();
        Set<Person> rejudged = request.rejudged(course.classList());
        folder.startPass();
        ReportWriter writer = new ReportWriter(folder, assignment(), options.language(), progress, request.revealed());
        Gradebook graded = new Grader(decided, student -> rejudged.contains(student) ? cached.anew() : cached)
                .grade(options.judging().jobs(), writer);
        List<UploadFiller.Filled> filled =
                uploads.stream().map(upload -> upload.fill(graded.grades())).toList();
        Gradebook book = earlier.comparedWith(
                graded.with(
                        filled.stream()
                                .flatMap(sheet -> sheet.notices().stream())
                                .toList(),
                        List.of()),
                filled.stream().flatMap(sheet -> sheet.changes().stream()).toList());
        writer.finish(book, filled);
        if (!folder.obstacles().isEmpty()) {
            throw new InputException(Message.join(Message.Separator.LINES, folder.obstacles()));
        }
        return book;
    }

    /** Sets each student's points for a part, or for the total after all penalties if the part is {@code null}. */
    public synchronized void override(List<Person> students, @Nullable Part part, Points points, String reason) {
        if (reason.isBlank()) {
            throw new InputException(Message.of("course.override.no-reason"));
        }
        Points checked = points.within(part == null ? assignment().points() : part.points());
        Overrides overrides = overridesWithout(students, part);
        Course without = course.with(decided(course).marks(), overrides.of(everybody(), assignment()));
        for (Person student : students) {
            Grade grade = Grader.gradeOf(student, without, cachingJudge());
            Points replaced = part == null
                    ? grade.points()
                    : grade.marks().get(assignment().parts().indexOf(part)).points();
            overrides = overrides.with(
                    student, new GradeOverride(idOf(part), checked, reason.strip(), course.digests(student), replaced));
        }
        overrides.write(folder);
    }

    /** Takes an {@link #override} back, and refuses if none of these students has one. */
    public synchronized void withdrawOverride(List<Person> students, @Nullable Part part) {
        Overrides others = overridesWithout(students, part);
        if (others.equals(Overrides.read(folder))) {
            throw new InputException(Message.of(
                    "course.override.none",
                    students.get(0),
                    part == null ? Message.of("course.override.total") : part.id()));
        }
        others.write(folder);
    }

    /** Records a person's points for a manual part, in place of any that a sheet or an earlier call gave. */
    public synchronized void takeMark(List<Person> students, Part part, ManualMark mark) {
        if (!part.isManual()) {
            throw new InputException(Message.of("course.taken.not-manual", part.id()));
        }
        ManualMark checked = new ManualMark(requireNonNull(mark.points()).within(part.points()), mark.comment());
        TakenMarks marks = TakenMarks.read(folder);
        for (Person student : members(students)) {
            marks = marks.with(student, part, checked, everybody());
        }
        marks.write(folder);
    }

    @Override
    public synchronized void close() {
        try (folder;
                reader) {
            if (judge != null) {
                judge.close();
            }
        }
    }

    private Course decided(Course scope) {
        return scope.with(
                TakenMarks.read(folder).over(course.marks(), everybody(), assignment()),
                Overrides.read(folder).of(everybody(), assignment()));
    }

    private Course scope(GradingRequest request) {
        return isOnlyAnAppeal(request) ? course.only(request.students()) : course;
    }

    /** Where the folder has grades, an appeal grades the others too, from the cache, so that its sheets stay whole. */
    private boolean isOnlyAnAppeal(GradingRequest request) {
        return !members(request.students()).isEmpty()
                && LastRun.read(options.out()).isEmpty();
    }

    private Overrides overridesWithout(List<Person> students, @Nullable Part part) {
        Overrides overrides = Overrides.read(folder);
        for (Person student : members(students)) {
            overrides = overrides.without(student, idOf(part), everybody());
        }
        return overrides;
    }

    private List<Person> everybody() {
        return course.classList().students();
    }

    private List<Person> members(List<Person> students) {
        return students.stream()
                .map(student -> course.classList().entryOf(student).student())
                .toList();
    }

    private CachingJudge cachingJudge() {
        if (judge == null) {
            judge = options.judging().judge().get();
        }
        return new CachingJudge(judge, options.judging().sandbox(), folder);
    }

    private static @Nullable String idOf(@Nullable Part part) {
        return part == null ? null : part.id();
    }
}
