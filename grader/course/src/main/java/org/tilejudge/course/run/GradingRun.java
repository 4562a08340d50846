package org.tilejudge.course.run;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.decision.StoredStudent;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.grading.Grader;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.GradeOverride;
import org.tilejudge.course.page.ReportWriter;
import org.tilejudge.course.store.CachingJudge;
import org.tilejudge.course.store.DecisionFile;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.course.store.Overrides;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.course.store.RunFiles;
import org.tilejudge.course.upload.UploadFiller;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Judge;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Progress;
import org.tilejudge.support.UserFiles;

/**
 * A class and its report folder, which it holds until it is closed. Overrides and decisions are on disk when their
 * methods return, and count from the next {@link #grade}. Threads that share a run take turns.
 *
 * <pre>{@code
 * try (GradingRun run = GradingRun.open(GradingOptions.of(download, out))) {
 *     run.override(run.named("20270004"), run.assignment().part("iddfs"), points, "Shown in class");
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
    private final Object judgeLock = new Object();
    private volatile Course course;
    private @Nullable Judge judge;

    private GradingRun(GradingOptions options, ReportFolder folder) {
        this.options = options;
        this.folder = folder;
        this.reader = new CourseReader(options, folder);
        try {
            this.uploads = reader.fillers();
            this.course = read(DecisionFile.read(folder));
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
        return grade(request, new ReportWriter(folder, assignment(), options.language(), progress, request.revealed()));
    }

    synchronized Gradebook grade(GradingRequest request, ReportWriter writer) {
        Course decided = scope(request);
        if (!isOnlyAnAppeal(request)) {
            reader.keepCopies(course.classList());
        }

        CachingJudge cached = cachingJudge();
        Set<Person> rejudged = request.rejudged(course.classList());
        folder.startPass();

        Gradebook graded = new Grader(decided, student -> rejudged.contains(student) ? cached.anew() : cached)
                .grade(options.judging().jobs(), reader.earlierGrades().slow(), writer);
        List<UploadFiller.Filled> filled = filled(graded);
        Gradebook book = compared(graded, filled);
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
        Course without = with(overrides);
        for (Person student : students) {
            Grade grade = Grader.gradeOf(student, without, cachingJudge());
            Points replaced = part == null
                    ? grade.points()
                    : grade.marks().get(assignment().parts().indexOf(part)).points();
            overrides = overrides.with(
                    student, new GradeOverride(idOf(part), checked, reason.strip(), course.digests(student), replaced));
        }
        overrides.write(folder);
        course = with(overrides);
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
        course = with(others);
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

    /** Returns the class with all that has been decided. */
    Course course() {
        return course;
    }

    GradingOptions options() {
        return options;
    }

    ReportFolder folder() {
        return folder;
    }

    /** Adds to the log. Where that changes whose a file is, the class is listed anew.
     *
     * @param effect changes the other file that the decision is about, if any; should that fail, the log is put back
     */
    synchronized void log(List<Person> students, Decision decision, String marker, Runnable effect) {
        Course before = course;
        List<LoggedDecision> log = new ArrayList<>(course.decisions().log());
        log.add(new LoggedDecision(
                log.size() + 1,
                marker,
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                students.stream().map(StoredStudent::of).toList(),
                students.isEmpty() ? List.of() : course.workOf(students.get(0)),
                decision));
        Course next = course.decisions().subjectOf(decision) instanceof Decision.FileMatch
                ? read(log)
                : course.with(course.overrides(), course.runs(), course.decisionsIn(log));
        DecisionFile.write(log, folder);
        course = next;
        try {
            effect.run();
        } catch (RuntimeException refused) {
            course = before;
            DecisionFile.write(before.decisions().log(), folder);
            throw refused;
        }
    }

    /** Keeps a team's run description, or deletes it if the text is blank. */
    synchronized void describe(List<Person> team, Part part, String text) {
        new RunFiles(folder).describe(team, part, text);
        readRunFiles();
    }

    /** Takes up the descriptions and adapters that have been edited since the run was opened. */
    synchronized void readRunFiles() {
        course = course.with(
                course.overrides(), new RunFiles(folder).read(assignment(), course.classList()), course.decisions());
    }

    List<UploadFiller.Filled> filled(Gradebook graded) {
        return uploads.stream().map(upload -> upload.fill(graded.grades())).toList();
    }

    /** Returns a class with what it changes of the folder's last grades, and of these uploads. */
    Gradebook compared(Gradebook graded, List<UploadFiller.Filled> filled) {
        return reader.earlierGrades()
                .comparedWith(
                        graded.with(
                                filled.stream()
                                        .flatMap(sheet -> sheet.notices().stream())
                                        .toList(),
                                List.of()),
                        filled.stream()
                                .flatMap(sheet -> sheet.changes().stream())
                                .toList());
    }

    private Course read(List<LoggedDecision> log) {
        Course read = reader.course(log);
        List<Person> students = read.classList().students();
        return read.with(
                Overrides.read(folder).of(students, read.assignment()),
                new RunFiles(folder).read(read.assignment(), read.classList()),
                read.decisionsIn(log));
    }

    private Course with(Overrides overrides) {
        return course.with(overrides.of(everybody(), assignment()), course.runs(), course.decisions());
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

    CachingJudge cachingJudge() {
        synchronized (judgeLock) {
            if (judge == null) {
                judge = options.judging().judge().get();
            }
            return new CachingJudge(judge, options.judging().sandbox(), folder);
        }
    }

    private static @Nullable String idOf(@Nullable Part part) {
        return part == null ? null : part.id();
    }
}
