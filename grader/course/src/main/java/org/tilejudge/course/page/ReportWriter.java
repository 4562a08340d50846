package org.tilejudge.course.page;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.feedback.FeedbackZip;
import org.tilejudge.course.feedback.LeftOut;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.grading.GradedWork;
import org.tilejudge.course.grading.Grader;
import org.tilejudge.course.grading.SimilarPair;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.similarity.Listing;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.course.store.RunFiles;
import org.tilejudge.course.upload.UploadFiller;
import org.tilejudge.course.view.BlankMarksCsv;
import org.tilejudge.course.view.GradesCsv;
import org.tilejudge.course.view.Links;
import org.tilejudge.course.view.ResultsJson;
import org.tilejudge.exercise.Part;
import org.tilejudge.message.Language;
import org.tilejudge.support.Progress;
import org.tilejudge.view.Json;

/** Writes a class's pages as students are graded, and its sheets at the end. */
public final class ReportWriter implements Grader.Listener {

    /** The sheet of all grades. */
    public static final String GRADES = "grades.csv";

    private static final String BLANK_MARKS = "marks-blank.csv";

    /** The file with every mark, for programs. */
    public static final String RESULTS = "results.json";

    private final ReportFolder out;
    private final Assignment assignment;
    private final Language language;
    private final Progress progress;
    private final List<Person> revealed;
    private final FeedbackZip zip;
    private List<LeftOut> leftOut = List.of();

    /** Also writes a page with the hidden tests for each student who is to have them revealed. */
    public ReportWriter(
            ReportFolder out, Assignment assignment, Language language, Progress progress, List<Person> revealed) {
        this.language = language;
        this.out = out;
        this.assignment = assignment;
        this.progress = progress;
        this.revealed = revealed;
        this.zip = new FeedbackZip(out, language);
    }

    /** Takes a folder for these files. */
    public static ReportFolder open(Path folder) {
        return new ReportFolder(
                folder,
                List.of(
                        Links.INDEX,
                        GRADES,
                        RESULTS,
                        FeedbackZip.FILE,
                        Links.STUDENTS,
                        Links.PAIRS,
                        Links.APPEALS,
                        "canvas-upload.csv",
                        "moodle-upload.csv"));
    }

    @Override
    public void graded(GradedWork work) {
        Feedback feedback = work.feedback();
        if (work.submission() != null) {
            new RunFiles(out).write(feedback, work.submission());
        }
        Map<String, String> sources = work.sources();
        Person student = feedback.grade().student();
        Function<Feedback, String> pages = shown -> StudentPage.forStudent(assignment, shown, sources, language);
        String page = pages.apply(feedback);
        out.publish(Links.student(student), page);
        zip.add(work, page, pages);
        if (revealed.contains(student) || Files.exists(out.file(Links.appeal(student)))) {
            out.publish(Links.appeal(student), StudentPage.revealed(assignment, feedback, sources, language));
        }
        progress.advance(1);
    }

    @Override
    public void similar(SimilarPair pair, List<Listing> first, List<Listing> second) {
        out.publish(Links.pair(pair), new PairPage(pair, first, second).html(language));
    }

    /** Writes what is about the whole class. The results go last, since the next run lists its changes against them. */
    public void finish(Gradebook book, List<UploadFiller.Filled> uploads) {
        uploads.forEach(upload -> out.publish(upload.fileName(), upload.csv()));

        out.publish(GRADES, GradesCsv.of(book));
        if (!assignment.parts().stream().allMatch(Part::isJudged)) {
            out.publishBlank(BLANK_MARKS, BlankMarksCsv.of(book));
        }
        leftOut = zip.write(book.grades().stream().map(Grade::student).toList());
        out.publish(Links.INDEX, new ClassPage(book, leftOut).html(language));
        out.sweep(Links.STUDENTS, "*.html");
        out.sweep(Links.PAIRS, "*.html");
        out.sweep("", "{canvas,moodle}-upload.csv");
        out.publish(RESULTS, Json.text(new ResultsJson(book), ResultsJson::write));
    }

    /** Returns, after {@link #finish}, the students whom {@code feedback.zip} doesn't reach, the pending ones too. */
    public List<LeftOut> leftOutOfFeedback() {
        return leftOut;
    }
}
