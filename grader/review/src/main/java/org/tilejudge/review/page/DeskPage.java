package org.tilejudge.review.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.Decisions;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.decision.StoredStudent;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.grading.SimilarPair;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.page.CoursePages;
import org.tilejudge.course.run.LiveGrades;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.view.page.Assets;
import org.tilejudge.view.page.Templates;
import org.tilejudge.web.Refusal;

/**
 * What every template is given, and how it names students and addresses.
 *
 * @param base what stands before every path, which may be the secret
 * @param canSignOut whether markers have codes
 */
public record DeskPage(
        LiveGrades grades,
        Course course,
        Language language,
        String base,
        String marker,
        boolean canSignOut,
        Selection selection) {
    private static final Templates TEMPLATES = new Templates(DeskPage.class);
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm");
    /** Servers refuse paths with these, however they are escaped. */
    private static final Pattern AWKWARD = Pattern.compile("[^\\p{L}\\d/_ .()-]|(?<![^/])[./]");

    /** Renders a template that takes this page and one more value. */
    public String render(String template, Object screen) {
        return TEMPLATES.render(template, Map.of("page", this, "screen", screen));
    }

    /** Renders a template for somebody who isn't let in. */
    public static String refusal(Refusal refusal, Language language) {
        return TEMPLATES.render("refusal", refusal, language);
    }

    /** Returns the style and the script of all screens. */
    public static Assets assets() {
        return CoursePages.embedded().and(DeskPage.class, "desk", "marks", "files");
    }

    /** Returns an address that keeps the selection. */
    public String url(String path) {
        return url(path, selection);
    }

    /** Returns the address of a student's screen. */
    public String url(Person student) {
        return url(student, "");
    }

    String url(String path, Selection other) {
        return base + path + other.query();
    }

    String url(Person student, String below) {
        return url("/students/" + UrlKeys.of(student) + below);
    }

    String url(SimilarPair pair) {
        return url("/pairs/" + UrlKeys.of(pair));
    }

    /** The path is there twice: as it is, and for a report's pictures to be found beside it. */
    String url(Attempt attempt, String path, String as) {
        return base + "/files/" + UrlKeys.of(attempt) + "/"
                + encoded(AWKWARD.matcher(path).replaceAll("_")).replace("%2F", "/")
                + "?as=" + as + "&path=" + encoded(path);
    }

    boolean hidesNames() {
        return selection.names() == Selection.Names.HIDDEN;
    }

    /** Returns what the marker knows a student as. */
    public String name(Person student) {
        return hidesNames()
                ? language.text("review.hidden-name", UrlKeys.of(student).substring(0, 5))
                : student.toString();
    }

    String names(Collection<Person> students) {
        return students.stream().map(this::name).collect(joining(", "));
    }

    String names(SimilarPair pair) {
        return language.text("text.and", name(pair.first()), secondName(pair));
    }

    String secondName(SimilarPair pair) {
        return pair.second() == null ? language.text("course.page.references") : name(pair.second());
    }

    /** Returns text without the ids and names of these students, if names are hidden. */
    String masked(String text, Collection<Person> students) {
        return hidesNames() ? NameMask.over(text, students) : text;
    }

    /** Two downloads may each have a file of one name. */
    String label(Attempt attempt, Collection<Person> team) {
        String label = masked(attempt.label(), team);
        return attempt.download() == 0 ? label : language.text("review.attempt.label", label, attempt.download() + 1);
    }

    /** Returns whom a decision's summary may name. */
    List<Person> named(LoggedDecision logged) {
        if (logged.decision() instanceof Decision.SettledPair settled) {
            return settled.pair().stream().map(StoredStudent::person).toList();
        }
        return logged.decision() instanceof Decision.FileMatch match && match.student() != null
                ? List.of(match.student().person())
                : course.decisions().studentsOf(logged);
    }

    String text(Notice notice) {
        Person own = notice.student();
        return masked(
                notice.message().in(language), own == null ? course.classList().students() : List.of(own));
    }

    /** Says who decided, and when. */
    public Message stamp(LoggedDecision logged) {
        return logged.at().isEmpty()
                ? Message.verbatim(logged.marker())
                : Message.of(
                        "review.stamp",
                        logged.marker(),
                        TIME.format(Instant.parse(logged.at()).atZone(ZoneId.systemDefault())));
    }

    /** Returns the number of the last decision that this page shows. */
    int seen() {
        return course.decisions().log().size();
    }

    /** Returns a number that changes whenever a rubric does. */
    public int rubricVersion() {
        Decisions decisions = course.decisions();
        return (int) decisions.log().stream()
                .filter(logged -> decisions.subjectOf(logged.decision()) instanceof Decision.RubricEdit)
                .count();
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
