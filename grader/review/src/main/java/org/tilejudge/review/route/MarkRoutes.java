package org.tilejudge.review.route;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.Decisions;
import org.tilejudge.course.decision.DeskMarks;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.decision.StoredAttempt;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.LineComment;
import org.tilejudge.course.run.LiveGrades;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.Rubric;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.review.page.DeskPage;
import org.tilejudge.support.Texts;

/** Marks, comments and rubrics, and taking them back. */
final class MarkRoutes {
    private static final int MOST_OFFERED = 300;
    private static final int MOST_NAMED = 12;

    private MarkRoutes() {}

    static List<DeskRoute> routes() {
        return List.of(
                DeskRoute.post("/students/{student}/mark", MarkRoutes::mark),
                DeskRoute.post("/students/{student}/comment", MarkRoutes::comment),
                DeskRoute.post("/students/{student}/undo", MarkRoutes::undoLast),
                DeskRoute.post("/rubric", MarkRoutes::editRubric),
                DeskRoute.post("/undo", MarkRoutes::undoNumbered),
                DeskRoute.get(
                        "/comments",
                        request -> request.exchange()
                                .json(
                                        earlierComments(request.grades().course()),
                                        (comments, json) -> json.values("comments", comments))));
    }

    /** A sheet's comment that comes back unedited stays the sheet's. */
    private static Saved mark(DeskRequest request) {
        Part part = request.part();
        String inSheet = request.grades()
                .course()
                .sheetMarks(request.student())
                .getOrDefault(part, ManualMark.NONE)
                .comment();
        String comment = request.field("comment");
        Saved saved = onTeam(
                request,
                new Decision.PartMark(
                        part.id(),
                        request.exchange().fields("tick").stream()
                                .map(tick -> tick.replace("\r\n", "\n"))
                                .distinct()
                                .toList(),
                        request.points(),
                        comment.equals(inSheet) ? "" : comment));
        return comment.isEmpty() && !inSheet.isEmpty()
                ? new Saved(saved.number(), Message.of("review.comment.stays-in-sheet"), saved.student(), "")
                : saved;
    }

    /** The form that deletes a comment names no attempt, and means that of the comment. */
    private static Saved comment(DeskRequest request) {
        LineComment comment = new LineComment(
                request.exchange().field("file"),
                Texts.integer(request.field("line"), 1, Integer.MAX_VALUE),
                request.exchange().field("code"),
                request.field("comment"));
        StoredAttempt attempt = request.grades()
                .course()
                .decisions()
                .of(request.student(), Decision.CodeComment.class)
                .filter(old -> request.field("attempt").isEmpty()
                        && old.comment().line() == comment.line()
                        && old.comment().file().equals(comment.file()))
                .map(Decision.CodeComment::attempt)
                .findFirst()
                .orElseGet(request::storedAttempt);
        return onTeam(request, new Decision.CodeComment(attempt, comment));
    }

    private static Saved onTeam(DeskRequest request, Decision decision) {
        Person student = request.student();
        int number = request.grades().decide(request.grades().teamOf(student), decision, request.author());
        return new Saved(number, Message.NONE, student, "");
    }

    private static Saved editRubric(DeskRequest request) {
        Part part = request.part();
        String text = request.field("text").replaceAll("\\s+", " ");
        DeskMarks marks = request.grades().course().deskMarks();
        String id = request.field("item").isEmpty()
                ? marks.freeId(part, text)
                : request.exchange().field("item").replace("\r\n", "\n");
        if (request.field("remove").isEmpty()
                && marks.rubricOf(part).items().stream()
                        .anyMatch(item -> item.text().equals(text) && !item.id().equals(id))) {
            throw new InputException(Message.of("review.rubric.twice", text));
        }
        Decision edit = new Decision.RubricEdit(
                part.id(),
                id,
                text,
                request.field("remove").isEmpty() ? Points.parseSigned(request.field("points")) : null,
                part.rubric().item(id).map(Rubric.Item::points).orElse(null));
        return touching(
                request, part, edit.summary(), () -> request.grades().decide(List.of(), edit, request.author()));
    }

    /** Takes the marker's very last decision if that was on a rubric, and else their last on this student. */
    private static Saved undoLast(DeskRequest request) {
        Decisions decisions = request.grades().course().decisions();
        Person student = request.student();
        List<LoggedDecision> own = decisions.log().stream()
                .filter(logged -> logged.marker().equals(request.marker()) && decisions.stands(logged))
                .toList();
        LoggedDecision last = own.stream()
                .filter(logged -> decisions.studentsOf(logged).contains(student)
                        || (logged.decision() instanceof Decision.RubricEdit && logged.equals(own.get(own.size() - 1))))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new InputException(Message.of("review.undo.nothing")));
        if (last.decision().onlyRecords()) {
            throw new InputException(
                    Message.of("review.undo.by-its-form", last.decision().summary()));
        }
        return undo(request, last);
    }

    private static Saved undoNumbered(DeskRequest request) {
        return undo(
                request,
                request.grades()
                        .course()
                        .decisions()
                        .numbered(Texts.integer(request.field("number")))
                        .orElseThrow(() -> new InputException(Message.of("decision.no-undo"))));
    }

    private static Saved undo(DeskRequest request, LoggedDecision logged) {
        Message done = Message.of("review.undo.done", logged.decision().summary());
        Runnable undo = () -> request.grades().undo(logged, request.marker());
        if (logged.decision() instanceof Decision.RubricEdit edit) {
            return touching(request, request.grades().course().assignment().part(edit.part()), done, undo);
        }
        undo.run();
        return Saved.saying(done);
    }

    /** Changes a rubric, and says whose points that has changed. */
    private static Saved touching(DeskRequest request, Part part, Message what, Runnable change) {
        Map<Person, String> before = pointsFor(part, request.grades());
        change.run();
        DeskPage page = request.page();
        List<Message> changes = pointsFor(part, request.grades()).entrySet().stream()
                .filter(now -> !now.getValue().equals(before.get(now.getKey())))
                .map(now -> Message.verbatim(
                        page.name(now.getKey()) + " " + before.get(now.getKey()) + " → " + now.getValue()))
                .toList();
        Message named = Message.join(
                Message.Separator.ITEMS, changes.stream().limit(MOST_NAMED).toList());
        return Saved.saying(what.and(
                changes.isEmpty()
                        ? Message.of("review.rubric.touches-nobody")
                        : Message.of(
                                "review.rubric.touches",
                                changes.size(),
                                named,
                                changes.size() > MOST_NAMED ? " …" : "")));
    }

    private static Map<Person, String> pointsFor(Part part, LiveGrades grades) {
        Gradebook book = grades.book();
        int place = book.assignment().parts().indexOf(part);
        Map<Person, String> points = new LinkedHashMap<>();
        book.grades()
                .forEach(grade -> points.put(
                        grade.student(),
                        Objects.toString(grade.marks().get(place).points(), "–")));
        return points;
    }

    /** Returns each line of the comments in force and of the sheets', the commonest first. */
    private static List<String> earlierComments(Course course) {
        Map<String, Long> uses = course.classList().students().stream()
                .flatMap(student -> Stream.of(
                                course.decisions()
                                        .of(student, Decision.PartMark.class)
                                        .map(Decision.PartMark::comment),
                                course.commentsOn(student).stream().map(LineComment::text),
                                course.sheetMarks(student).values().stream().map(ManualMark::comment))
                        .flatMap(comments -> comments))
                .flatMap(String::lines)
                .filter(line -> !line.isBlank())
                .collect(Collectors.groupingBy(String::strip, TreeMap::new, Collectors.counting()));
        return uses.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_OFFERED)
                .map(Map.Entry::getKey)
                .toList();
    }
}
