package org.tilejudge.course.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.decision.StoredStudent;
import org.tilejudge.course.feedback.LeftOut;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.grading.GradedWork;
import org.tilejudge.course.grading.Grader;
import org.tilejudge.course.grading.SimilarPair;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.page.PairPage;
import org.tilejudge.course.page.ReportWriter;
import org.tilejudge.course.similarity.Alignment;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.course.upload.UploadFiller;
import org.tilejudge.exercise.Part;
import org.tilejudge.judge.Judge;
import org.tilejudge.support.ParallelMap;
import org.tilejudge.support.Progress;

/**
 * A class's grades in memory, kept up to date as people decide. They are worked out just as {@link GradingRun#grade}
 * does it, but the folder's pages and sheets change only by {@link #write}. Any number of threads may share it.
 */
public final class LiveGrades {
    private final GradingRun run;
    private final Judge judge;
    /** Of two gradings of one student, the one that saw the later decisions must end last. */
    private final Map<Person, Object> turns = new ConcurrentHashMap<>();
    /** Every change to the class shares this, but one that lists the class anew holds it alone. */
    private final ReadWriteLock listing = new ReentrantReadWriteLock();

    private final AtomicInteger changes = new AtomicInteger();
    private volatile Grader grader;
    private volatile @Nullable Written written;

    /**
     * Who decides, and how much of the log they have seen.
     *
     * @param seen the number of the last decision on the page that they decide on
     */
    public record Author(String name, int seen) {}

    /**
     * What was last written to the folder.
     *
     * @param uploads the names of the course systems' sheets
     * @param leftOut who has no file in the zip of feedback, and why
     */
    public record Written(int changes, Gradebook book, List<String> uploads, List<LeftOut> leftOut) {}

    /** Grades the class, which judges only what the folder's cache lacks. The run stays the caller's to close. */
    public LiveGrades(GradingRun run, Progress progress) {
        this.run = run;
        this.judge = run.cachingJudge();
        this.grader = gradeAll(progress);
    }

    /** Returns the class with all that has been decided. */
    public Course course() {
        return run.course();
    }

    /** Returns the grades as they stand. */
    public Gradebook book() {
        return holding(listing.readLock(), () -> grader.book(course()));
    }

    /** Returns them with what writing them would change. */
    public Gradebook preview() {
        Gradebook book = book();
        return run.compared(book, run.filled(book));
    }

    /** Returns all that lies behind a student's grade. */
    public GradedWork workOf(Person student) {
        return holding(listing.readLock(), () -> grade(student, judge));
    }

    /** Returns a student with those who have handed in just the same attempts. They are marked as one. */
    public List<Person> teamOf(Person student) {
        ClassList.Entry own = course().classList().entryOf(student);
        Stream<Person> mates = course().classList().entries().stream()
                .filter(entry -> !own.attempts().isEmpty() && entry.attempts().equals(own.attempts()))
                .map(ClassList.Entry::student);
        return Stream.concat(Stream.of(student), mates).distinct().toList();
    }

    /** Returns a pair's page. */
    public PairPage pageOf(SimilarPair pair) {
        Alignment aligned = holding(listing.readLock(), () -> grader.align(pair));
        return new PairPage(pair, aligned.first(), aligned.second());
    }

    /** Returns the decision that settles a pair. */
    public Decision settling(SimilarPair pair, String note) {
        return new Decision.SettledPair(
                Stream.concat(Stream.of(pair.first()), Stream.ofNullable(pair.second()))
                        .map(StoredStudent::of)
                        .toList(),
                grader.worksOf(pair),
                note);
    }

    /**
     * Stores a decision on some students, or with none on the class, and grades again whom it touches.
     *
     * @return its number in the log
     * @throws Conflict if somebody has decided on its topic unseen
     * @throws InputException if it can't hold
     */
    public int decide(List<Person> students, Decision decision, Author author) {
        Decision subject = course().decisions().subjectOf(decision);
        boolean listsAnew = subject instanceof Decision.FileMatch;
        return holding(listsAnew ? listing.writeLock() : listing.readLock(), () -> {
            int number = store(students, decision, author);
            if (listsAnew) {
                grader = gradeAll(Progress.NONE);
            } else {
                ParallelMap.map(
                        touchedBy(subject, students),
                        run.options().judging().jobs(),
                        student -> grade(student, judge).feedback().grade());
            }
            changes.incrementAndGet();
            return number;
        });
    }

    /** Takes a decision back. That is refused if a later one stands on its topic, so nothing is lost unseen. */
    public void undo(LoggedDecision logged, String marker) {
        decide(
                course().decisions().studentsOf(logged),
                new Decision.Undo(logged.number()),
                new Author(marker, Integer.MAX_VALUE));
    }

    /** Judges a student's work again, for their team-mates too, and with their adapter as it is now. */
    public void rejudge(Person student) {
        run.readRunFiles();
        Judge anew = run.cachingJudge().anew();
        holding(
                listing.readLock(),
                () -> course().classList().withTeamMates(List.of(student)).stream()
                        .map(member -> grade(member, anew))
                        .toList());
        changes.incrementAndGet();
    }

    /** Writes the folder's pages and sheets, as {@code grade} does. */
    public void write() {
        int before = changes.get();
        ReportWriter writer =
                new ReportWriter(run.folder(), run.assignment(), run.options().language(), Progress.NONE, List.of());
        Gradebook book = run.grade(GradingRequest.WHOLE_CLASS, writer);
        written = new Written(
                before,
                book,
                run.filled(book).stream().map(UploadFiller.Filled::fileName).toList(),
                writer.leftOutOfFeedback());
    }

    /** Returns what was written, unless something has been decided since. */
    public Optional<Written> written() {
        return Optional.ofNullable(written).filter(last -> last.changes == changes.get());
    }

    /** Returns the report folder. */
    public ReportFolder folder() {
        return run.folder();
    }

    private int store(List<Person> students, Decision decision, Author author) {
        synchronized (run) {
            new DecisionCheck(course()).check(students, decision, author.seen);
            run.log(students, decision, author.name, () -> {
                if (decision instanceof Decision.OverrideEdit edit) {
                    override(students, edit);
                } else if (decision instanceof Decision.RunEdit edit) {
                    run.describe(students, run.assignment().part(edit.part()), edit.text());
                }
            });
            return course().decisions().log().size();
        }
    }

    private void override(List<Person> students, Decision.OverrideEdit edit) {
        Part part = edit.part() == null ? null : run.assignment().part(edit.part());
        if (edit.points() == null) {
            run.withdrawOverride(students, part);
        } else {
            run.override(students, part, edit.points(), edit.reason());
        }
    }

    /** Whoever has a mark for the part has the item on their page, ticked or not. */
    private List<Person> touchedBy(Decision decision, List<Person> students) {
        if (decision instanceof Decision.RubricEdit edit) {
            String topic = Decision.PartMark.blank(edit.part()).topic();
            Course now = course();
            return now.classList().students().stream()
                    .filter(student -> now.decisions().on(student, topic).isPresent())
                    .toList();
        }
        return students;
    }

    private GradedWork grade(Person student, Judge by) {
        synchronized (turns.computeIfAbsent(student, first -> new Object())) {
            Course now = course();
            return grader.grade(now, now.classList().entryOf(student), by);
        }
    }

    private Grader gradeAll(Progress progress) {
        Grader all = new Grader(course(), student -> judge);
        all.gradeAll(run.options().judging().jobs(), Set.of(), work -> progress.advance(1));
        return all;
    }

    private static <T> T holding(Lock lock, Supplier<T> task) {
        lock.lock();
        try {
            return task.get();
        } finally {
            lock.unlock();
        }
    }
}
