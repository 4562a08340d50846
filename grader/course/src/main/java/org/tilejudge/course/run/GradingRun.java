package org.tilejudge.course.run;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.grading.Grader;
import org.tilejudge.course.marking.GradeOverride;
import org.tilejudge.course.page.ReportWriter;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.course.store.CachingJudge;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.course.store.Overrides;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.course.store.TakenMarks;
import org.tilejudge.course.view.Upload;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.submission.Pile;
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
 *     run.takeMark(run.student("20270004"), run.assignment().part("report"), new ManualMark(points, "Clear."));
 *     Gradebook book = run.grade(GradingRequest.WHOLE_CLASS, Progress.NONE);
 *     List<GradeChange> changes = run.changes();
 * }
 * }</pre>
 */
public final class GradingRun implements AutoCloseable {

    private final GradingOptions options;
    private final ReportFolder folder;
    private final Pile pile;
    private final List<Upload> uploads;
    private final Course course;
    private @Nullable Judge judge;
    private Supplier<List<GradeChange>> changes = List::of;

    private GradingRun(GradingOptions options, ReportFolder folder) {
        CourseReader reader = new CourseReader(options);
        this.options = options;
        this.folder = folder;
        this.uploads = reader.uploads();
        this.pile = new Pile(options.download(), options.reading().names());
        try {
            this.course = reader.course(pile, uploads);
        } catch (RuntimeException refused) {
            pile.close();
            throw refused;
        }
    }

    /**
     * Takes the report folder, and reads the assignment, the sheets and the list of submissions. It judges nothing.
     *
     * @throws InputException if any of them can't be used, or another run holds the folder
     */
    public static GradingRun open(GradingOptions options) {
        UserFiles.existing(options.download());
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

    /** Returns the student with this id or name. */
    public Person student(String typed) {
        return course.classList().student(typed);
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
        List<Person> all = course.classList().students();
        Course scope = scope(request);
        Course decided = scope.with(
                TakenMarks.read(folder).over(course.marks(), all, assignment()),
                Overrides.read(folder).of(all, assignment()));
        if (soleStudent(request).isEmpty()) {
            LastRun.of(options.download(), options.flags()).write(folder);
        }
        EarlierGrades earlier = new EarlierGrades(folder.file(ReportWriter.RESULTS));
        CachingJudge cached = new CachingJudge(startedJudge(), options.judging().sandbox(), folder);
        folder.startPass();
        ReportWriter writer = new ReportWriter(folder, assignment(), options.language(), progress, request.revealed());
        Gradebook book = writer.finish(
                new Grader(decided, student -> request.rejudges(student) ? cached.anew() : cached)
                        .grade(options.judging().jobs(), writer),
                uploads);
        changes = () -> earlier.changes(book);
        if (!folder.obstacles().isEmpty()) {
            throw new InputException(Message.join(Message.Separator.LINES, folder.obstacles()));
        }
        return book;
    }

    /** Lists what the last {@link #grade} changed of the points that the folder had, with lowered grades first. */
    public synchronized List<GradeChange> changes() {
        return changes.get();
    }

    /** Sets a student's points for a part, or for the total after all penalties if the part is {@code null}. */
    public synchronized void override(Person student, @Nullable Part part, Points points, String reason) {
        if (reason.isBlank()) {
            throw new InputException(Message.of("course.override.no-reason"));
        }
        GradeOverride override = new GradeOverride(
                part == null ? null : part.id(),
                points.within(part == null ? assignment().points() : part.points()),
                reason.strip(),
                course.digests(member(student)));
        overridesWithout(student, part).with(student, override).write(folder);
    }

    /** Takes an {@link #override} back, and refuses if there is none. */
    public synchronized void withdrawOverride(Person student, @Nullable Part part) {
        Overrides others = overridesWithout(student, part);
        if (others.equals(Overrides.read(folder))) {
            throw new InputException(Message.of(
                    "course.override.none", student, part == null ? Message.of("course.override.total") : part.id()));
        }
        others.write(folder);
    }

    /** Records a person's mark for a manual part, in place of any that a sheet or an earlier call gave. */
    public synchronized void takeMark(Person student, Part part, ManualMark mark) {
        if (!part.isManual()) {
            throw new InputException(Message.of("course.taken.not-manual", part.id()));
        }
        ManualMark checked = new ManualMark(mark.points().within(part.points()), mark.comment());
        TakenMarks.read(folder)
                .with(member(student), part, checked, course.classList().students())
                .write(folder);
    }

    @Override
    public synchronized void close() {
        try (folder;
                pile) {
            if (judge != null) {
                judge.close();
            }
        }
    }

    private Course scope(GradingRequest request) {
        return soleStudent(request).map(course::only).orElse(course);
    }

    /** An appeal grades the rest of the class too, from the cache, so that the folder's sheets stay whole. */
    private Optional<Person> soleStudent(GradingRequest request) {
        Optional<Person> appealing = Optional.ofNullable(request.student()).map(this::member);
        Optional<LastRun> last = appealing.flatMap(any -> LastRun.read(options.out()));
        last.ifPresent(run -> run.requireSameClass(options.download()));
        return appealing.filter(any -> last.isEmpty());
    }

    private Overrides overridesWithout(Person student, @Nullable Part part) {
        return Overrides.read(folder)
                .without(
                        student,
                        part == null ? null : part.id(),
                        course.classList().students());
    }

    private Person member(Person student) {
        if (!course.classList().students().contains(student)) {
            throw new InputException(Message.of("course.run.stranger", student));
        }
        return student;
    }

    private Judge startedJudge() {
        if (judge == null) {
            judge = options.judging().judge().get();
        }
        return judge;
    }
}
