package org.tilejudge.review.route;

import java.util.List;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.StoredStudent;
import org.tilejudge.course.grading.Course;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.Message;
import org.tilejudge.review.page.UrlKeys;

/** What an instructor decides besides marks. */
final class DecisionRoutes {
    private DecisionRoutes() {}

    static List<DeskRoute> routes() {
        return List.of(
                DeskRoute.post("/students/{student}/override", DecisionRoutes::override),
                DeskRoute.post("/students/{student}/rejudge", request -> {
                    request.grades().rejudge(request.student());
                    return Saved.saying(Message.of("review.rejudged"));
                }),
                DeskRoute.post("/students/{student}/attempt", DecisionRoutes::chooseAttempt),
                DeskRoute.post(
                        "/students/{student}/class",
                        request -> onTeam(
                                request, new Decision.ClassChoice(request.part().id(), request.field("class")))),
                DeskRoute.post(
                        "/students/{student}/run",
                        request -> onTeam(
                                request,
                                new Decision.RunEdit(
                                        request.part().id(),
                                        request.field("remove").isEmpty() ? request.field("text") + "\n" : ""))),
                DeskRoute.post("/owner", DecisionRoutes::match),
                DeskRoute.post(
                        "/pairs/{pair}",
                        request -> leaving(
                                request, request.grades().settling(request.pair(), request.field("note")), "/")));
    }

    private static Saved override(DeskRequest request) {
        Decision edit = new Decision.OverrideEdit(
                request.field("part").isEmpty() ? null : request.part().id(),
                request.field("remove").isEmpty() ? Points.parse(request.field("points")) : null,
                request.field("reason"));
        return request.field("team").isEmpty() ? on(List.of(request.student()), request, edit) : onTeam(request, edit);
    }

    private static Saved chooseAttempt(DeskRequest request) {
        return onTeam(
                request,
                new Decision.AttemptChoice(request.field("attempt").isEmpty() ? null : request.storedAttempt()));
    }

    private static Saved match(DeskRequest request) {
        Course course = request.grades().course();

        Person owner = request.field("remove").isEmpty()
                ? course.classList().named(request.field("student")).get(0)
                : null;
        return leaving(
                request,
                new Decision.FileMatch(request.storedAttempt(), owner == null ? null : StoredStudent.of(owner)),
                owner == null ? "/" : "/students/" + UrlKeys.of(owner));
    }

    /** Decides something after which its own screen is gone. */
    private static Saved leaving(DeskRequest request, Decision decision, String next) {
        int number = request.grades().decide(List.of(), decision, request.author());
        return new Saved(number, decision.summary(), null, request.page().url(next));
    }

    private static Saved onTeam(DeskRequest request, Decision decision) {
        return on(request.grades().teamOf(request.student()), request, decision);
    }

    private static Saved on(List<Person> students, DeskRequest request, Decision decision) {
        request.grades().decide(students, decision, request.author());
        return Saved.saying(decision.summary());
    }
}
