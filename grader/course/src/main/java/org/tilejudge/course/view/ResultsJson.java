package org.tilejudge.course.view;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.grading.GradeChange;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.AppliedOverride;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Verdict;
import org.tilejudge.support.Digests;
import org.tilejudge.support.Release;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;
import org.tilejudge.view.result.JsonReport;

/** {@code results.json}: every mark, and what it was had with. */
public final class ResultsJson {
    private final Gradebook book;
    private final Map<String, String> testVersions = new HashMap<>();

    /** Describes this class. */
    public ResultsJson(Gradebook book) {
        this.book = book;
        for (Part part : book.assignment().parts()) {
            part.judged().ifPresent(judged -> testVersions.put(part.id(), version(judged.scored())));
        }
    }

    /** Writes the fields. */
    public void write(Json json) throws IOException {
        json.put("title", book.assignment().title())
                .put("maxPoints", book.assignment().points().value())
                .put("tilejudge", Release.version())
                .put("jdk", Runtime.version().toString())
                .objects("students", book.grades(), this::student)
                .objects("changes", book.changes(), ResultsJson::change)
                .objects(
                        "attention",
                        book.notices(),
                        (notice, into) -> into.put("kind", Texts.word(notice.kind()))
                                .put("student", id(notice.student()))
                                .put("message", notice.message()))
                .objects(
                        "similar",
                        book.similarPairs(),
                        (pair, into) -> into.put("first", id(pair.first()))
                                .put("second", id(pair.second()))
                                .put("share", pair.share())
                                .put("page", Links.pair(pair)));
    }

    /** A heuristic's version leaves out its limits. */
    private static String version(Problem problem) {
        return problem.question() instanceof Question.Estimates asked
                ? Digests.ofLines(asked.goal(), asked.aim(), asked.reference())
                : problem.digest();
    }

    private void student(Grade grade, Json json) throws IOException {
        Grade.Receipt receipt = grade.receipt();
        json.put("id", grade.student().id())
                .put(
                        "name",
                        grade.student().name().isEmpty()
                                ? grade.student().id()
                                : grade.student().name())
                .put(
                        "group",
                        grade.student().group().isEmpty()
                                ? null
                                : grade.student().group())
                .put("status", Texts.word(grade.status()))
                .put("points", value(grade.points()))
                .put("verdict", name(grade.verdict()))
                .put("message", grade.message())
                .put("page", Links.student(grade.student()))
                .put("file", receipt == null ? null : receipt.file())
                .put("submissionHash", receipt == null ? null : receipt.submission())
                .put("daysLate", receipt == null ? null : receipt.daysLate())
                .put(
                        "isolation",
                        receipt == null || receipt.isolation() == null ? null : Texts.word(receipt.isolation()))
                .objects(
                        "adjustments",
                        grade.adjustments(),
                        (adjustment, into) -> into.put("reason", adjustment.reason())
                                .put("points", adjustment.change().value()))
                .objects("overrides", grade.overrides(), ResultsJson::override)
                .objects("parts", grade.marks(), this::part);
    }

    private static void change(GradeChange change, Json json) throws IOException {
        json.put("id", change.student().id())
                .put("from", value(change.from()))
                .put("to", value(change.to()))
                .put("against", Texts.word(change.against()))
                .put("cause", change.cause());
    }

    private static void override(AppliedOverride applied, Json json) throws IOException {
        json.put("part", applied.override().part())
                .put("points", applied.override().points().value())
                .put("hides", value(applied.hidden()))
                .put("reason", applied.override().reason());
    }

    private void part(Mark mark, Json json) throws IOException {
        Limits limits = mark.part().limits().orElse(null);
        json.put("id", mark.part().id())
                .put("points", value(mark.points()))
                .put("maxPoints", mark.part().points().value())
                .put("verdict", name(mark.verdict()))
                .put("message", mark.explanation())
                .put("entry", mark.entry())
                .object("run", mark.run(), JsonReport::run)
                .put("testsVersion", testVersions.get(mark.part().id()))
                .put("timeLimitMillis", limits == null ? null : limits.time().toMillis())
                .put("memoryLimitBytes", limits == null ? null : limits.memory().bytes())
                .put("stepLimit", limits == null ? null : limits.steps())
                .objects(
                        "tests",
                        mark.tests(),
                        (test, into) -> into.put("name", test.name())
                                .put("verdict", test.verdict().name())
                                .put("score", test.share()));
    }

    static @Nullable Double value(@Nullable Points points) {
        return points == null ? null : points.value();
    }

    static @Nullable String name(@Nullable Verdict verdict) {
        return verdict == null ? null : verdict.name();
    }

    private static @Nullable String id(@Nullable Person student) {
        return student == null ? null : student.id();
    }
}
