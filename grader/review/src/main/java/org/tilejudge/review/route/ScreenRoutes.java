package org.tilejudge.review.route;

import io.javalin.http.Header;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.grading.GradedWork;
import org.tilejudge.course.page.StudentPage;
import org.tilejudge.message.Message;
import org.tilejudge.review.page.ClassScreen;
import org.tilejudge.review.page.DeskPage;
import org.tilejudge.review.page.FinishScreen;
import org.tilejudge.review.page.HistoryScreen;
import org.tilejudge.review.page.StudentScreen;
import org.tilejudge.review.page.StudentStatus;
import org.tilejudge.support.Texts;
import org.tilejudge.web.Exchange;
import org.tilejudge.web.Refusal;

/** The screens, and the ways from one student to another. */
final class ScreenRoutes {
    /** A marker who hasn't turned a page for this long has gone. */
    private static final Duration ABSENT = Duration.ofMinutes(20);

    private final Map<String, Visit> visits = new ConcurrentHashMap<>();

    private record Visit(Person student, Instant at) {}

    List<DeskRoute> routes() {
        return List.of(
                DeskRoute.get("/", request -> show(request, "list", ClassScreen::new)),
                DeskRoute.get("/unmarked", request -> goToUnmarked(request, null)),
                DeskRoute.get(
                        "/students/{student}",
                        request -> show(request, "student", page -> studentScreen(request, page))),
                DeskRoute.get("/students/{student}/next", request -> step(request, 1)),
                DeskRoute.get("/students/{student}/previous", request -> step(request, -1)),
                DeskRoute.get("/students/{student}/unmarked", request -> goToUnmarked(request, request.student())),
                DeskRoute.get("/students/{student}/page", ScreenRoutes::ownPage),
                DeskRoute.get(
                        "/strays/{attempt}",
                        request -> show(request, "stray", page -> request.attempt(request.inPath("attempt")))),
                DeskRoute.get(
                        "/pairs/{pair}",
                        request ->
                                show(request, "pair", page -> request.grades().pageOf(request.pair()))),
                DeskRoute.get("/history", request -> history(request, Integer.MAX_VALUE)),
                DeskRoute.get(
                        "/history/{before}", request -> history(request, Texts.integer(request.inPath("before")))),
                DeskRoute.get("/finish", request -> show(request, "finish", FinishScreen::of)),
                DeskRoute.get("/finish/{name}", ScreenRoutes::download),
                DeskRoute.post("/finish", request -> {
                    request.grades().write();
                    return Saved.saying(Message.NONE);
                }));
    }

    private void show(DeskRequest request, String template, Function<DeskPage, Object> screen) {
        visits.remove(request.marker());
        DeskPage page = request.page();
        request.exchange().html(page.render(template, screen.apply(page)));
    }

    private StudentScreen studentScreen(DeskRequest request, DeskPage page) {
        Person student = request.student();
        List<String> others = markersAt(request, student);
        visits.put(request.marker(), new Visit(student, Instant.now()));
        GradedWork work = request.grades().workOf(student);
        return new StudentScreen(new StudentStatus(page, new ClassScreen(page), student), work, others);
    }

    private static void step(DeskRequest request, int step) {
        DeskPage page = request.page();
        request.exchange()
                .goTo(new ClassScreen(page)
                        .beside(request.student(), step)
                        .map(page::url)
                        .orElse(page.url("/")));
    }

    /** Two markers who both ask for the next get different students, while there are enough. */
    private void goToUnmarked(DeskRequest request, @Nullable Person after) {
        DeskPage page = request.page();
        List<Person> unmarked = new ClassScreen(page).unmarkedAfter(after);
        request.exchange()
                .goTo(unmarked.stream()
                        .filter(student -> markersAt(request, student).isEmpty())
                        .findFirst()
                        .or(() -> unmarked.stream().findFirst())
                        .map(page::url)
                        .orElse(page.url("/")));
    }

    /** Returns the other markers who have a student open, or a team-mate of theirs. */
    private List<String> markersAt(DeskRequest request, Person student) {
        List<Person> team = request.grades().teamOf(student);
        return visits.entrySet().stream()
                .filter(visit -> !visit.getKey().equals(request.marker())
                        && team.contains(visit.getValue().student)
                        && visit.getValue().at.plus(ABSENT).isAfter(Instant.now()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void history(DeskRequest request, int before) {
        show(request, "history", page -> new HistoryScreen(page.course().decisions(), before));
    }

    /** The page has a policy of its own, which allows only its own style and script. */
    private static void ownPage(DeskRequest request) {
        Exchange exchange = request.exchange();
        GradedWork work = request.grades().workOf(request.student());
        String html = StudentPage.forStudent(
                request.grades().course().assignment(), work.feedback(), work.sources(), exchange.language());
        exchange.http().header(Header.CONTENT_SECURITY_POLICY, "sandbox allow-scripts; frame-ancestors 'none'");
        exchange.html(html);
    }

    private static void download(DeskRequest request) throws IOException {
        String name = request.inPath("name");
        if (request.grades()
                .written()
                .filter(written -> FinishScreen.downloads(written).contains(name))
                .isEmpty()) {
            throw new Refusal(Refusal.Kind.NOT_NOW, Message.of("review.refusal.not-written"));
        }
        request.exchange()
                .download(name, "application/octet-stream")
                .result(Files.newInputStream(request.grades().folder().file(name)));
    }
}
