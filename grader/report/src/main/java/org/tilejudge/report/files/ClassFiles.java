package org.tilejudge.report.files;

import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.grading.Grader;
import org.tilejudge.course.grading.Lead;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.similarity.Listing;
import org.tilejudge.course.store.OutFolder;
import org.tilejudge.message.Language;
import org.tilejudge.report.Json;
import org.tilejudge.report.course.GradesCsv;
import org.tilejudge.report.course.Links;
import org.tilejudge.report.course.ResultsJson;
import org.tilejudge.report.course.Upload;
import org.tilejudge.report.page.ClassPage;
import org.tilejudge.report.page.PairPage;
import org.tilejudge.report.page.StudentPage;
import org.tilejudge.support.Progress;

/** Writes a class's pages as students are graded, and its sheets at the end. */
public final class ClassFiles implements Grader.Listener {
    private static final String INDEX = "index.html";
    private static final String GRADES = "grades.csv";
    private static final String RESULTS = "results.json";

    private final OutFolder out;
    private final Assignment assignment;
    private final Language language;
    private final Progress progress;
    private final @Nullable Person revealed;

    /** Also writes a page with the hidden tests for the student who is to have them revealed, if any. */
    public ClassFiles(
            OutFolder out, Assignment assignment, Language language, Progress progress, @Nullable Person revealed) {
        this.language = language;
        this.out = out;
        this.assignment = assignment;
        this.progress = progress;
        this.revealed = revealed;
    }

    /** Takes a folder for these files. */
    public static OutFolder open(Path folder) {
        return new OutFolder(
                folder,
                List.of(
                        INDEX,
                        GRADES,
                        RESULTS,
                        Links.STUDENTS,
                        Links.PAIRS,
                        Links.APPEALS,
                        "canvas-upload.csv",
                        "moodle-upload.csv"));
    }

    @Override
    public void graded(Feedback feedback) {
        Person student = feedback.grade().student();
        out.publish(Links.student(student), StudentPage.forStudent(assignment, feedback, language));
        if (student.equals(revealed) || Files.exists(out.file(Links.appeal(student)))) {
            out.publish(Links.appeal(student), StudentPage.revealed(assignment, feedback, language));
        }
        progress.advance(1);
    }

    @Override
    public void resembles(Lead lead, List<Listing> first, List<Listing> second) {
        out.publish(Links.pair(lead), new PairPage(lead, first, second).html(language));
    }

    /** Writes what is about the whole class, and returns that with whatever was wrong with the sheets. */
    public Gradebook finish(Gradebook graded, List<Upload> uploads) {
        Gradebook book = graded;
        for (Upload upload : uploads) {
            Upload.Filled filled = upload.fill(graded);
            out.publish(upload.fileName(), filled.csv());
            book = book.with(filled.notices());
        }
        StringWriter json = new StringWriter();
        Json.document(json, new ResultsJson(book), ResultsJson::write);
        out.publish(RESULTS, json.toString());
        out.publish(GRADES, GradesCsv.of(book));
        out.publish(INDEX, new ClassPage(book).html(language));
        out.sweep(Links.STUDENTS, "*.html");
        out.sweep(Links.PAIRS, "*.html");
        out.sweep("", "{canvas,moodle}-upload.csv");
        return book;
    }
}
