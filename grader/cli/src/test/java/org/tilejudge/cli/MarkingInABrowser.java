package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.support.ZipFiles;
import org.tilejudge.view.page.Browser;

/** Two markers take the sample class from a download to the uploads. {@link SampleClassTest} has judged it. */
abstract class MarkingInABrowser {
    /** The judged points and the ticked items' 6, 4, 5 and 3. The second student loses a fifth for being late. */
    private static final List<String> TOTALS =
            List.of("98", "75.2", "90", "58", "10.5", "71", "0", "0", "3", "9", "3", "0");

    @RegisterExtension
    final Browser browser = new Browser();

    private Served desk;
    private Runnable lecturer;
    private Runnable assistant;

    /** Returns a report folder of the sample class from Moodle, with its worksheet and with no report marked. */
    abstract Path gradeUnmarked() throws IOException;

    @AfterEach
    void stop() {
        if (desk != null) {
            desk.close();
            assistant.run();
            browser.closeTab();
            lecturer.run();
        }
    }

    @Test
    void theTotalsAreThoseWorkedOutBeforehand() throws Exception {
        Path out = gradeUnmarked();
        signIn(out);

        mark(lecturer, 1, "1234", "c", "Plots <b>and</b> reasons.", Keys.ESCAPE);
        mark(assistant, 2, "134");
        mark(lecturer, 3, "12");
        crashWhileMarking(out);
        mark(lecturer, 5, "12", "p0.5", Keys.ENTER);
        mark(assistant, 6, "1");
        mark(lecturer, 7, "0");
        mark(assistant, 8, "0");
        mark(lecturer, 9, "4");
        mark(assistant, 10, "14");
        bothMarkTheLast();
        changeAnItem();
        handBack();

        assertThat(Outcome.of("grade", "--out", out).err()).contains("a marking desk, is using");
        desk.close();
        JsonNode results = Outcome.of("grade", "--out", out, "--json").json();
        assertThat(results.get("students")
                        .valueStream()
                        .map(student -> student.get("points")
                                .decimalValue()
                                .stripTrailingZeros()
                                .toPlainString()))
                .containsExactlyElementsOf(TOTALS);
        assertThat(browser.console()).allMatch(message -> message.matches("(?s).*(status of 40[19]|ERR_CONNECTION).*"));
    }

    /** A browser keeps the cookies of two names for one host apart. */
    private void signIn(Path out) throws IOException, InterruptedException {
        lecturer = browser.thisTab();
        assistant = browser.newTab();
        desk = new Served(
                List.of("review", "--port", "0", "--host", "127.0.0.1"),
                out,
                "--marker",
                "lecturer",
                "--marker",
                "assistant");
        List<String> codes = desk.welcome().findValuesAsText("code");
        for (int marker = 0; marker < 2; marker++) {
            List.of(lecturer, assistant).get(marker).run();
            browser.open(URI.create(desk.url()
                    .replace("127.0.0.1", List.of("127.0.0.1", "localhost").get(marker))));
            browser.find("#code").sendKeys(codes.get(marker), Keys.ENTER);
            awaitHeading("The class");
            browser.press("n");
            awaitHeading(id(marker + 1));
        }
    }

    /** The next to mark is one that the other marker hasn't open. */
    private void mark(Runnable marker, int student, CharSequence... keys) throws InterruptedException {
        marker.run();
        awaitHeading(id(student));
        browser.press(keys);
        browser.press("n");
        awaitHeading(id(Math.min(student + 2, 11)));
    }

    private void crashWhileMarking(Path out) throws IOException, InterruptedException {
        assistant.run();
        browser.press("12");
        browser.await(() -> browser.text(".mark output").equals("Saved")
                && browser.text(".manual .earned").startsWith("12 "));
        desk.close();
        assertThat(Files.readString(out.resolve("decisions.json"))).contains(id(4));
        browser.press("4");
        browser.await(() -> browser.count(".fault-note button") == 1);
        assertThat(browser.text(".mark output")).isEmpty();

        desk = new Served(
                List.of("review", "--host", "127.0.0.1"),
                out,
                "--port",
                desk.welcome().get("port"));
        lecturer.run();
        browser.run("location.reload()");
        awaitHeading(id(5));
        assertThat(browser.text("#progress")).isEqualTo("4 of 11 marked");
        mark(assistant, 4);
    }

    private void bothMarkTheLast() throws InterruptedException {
        assertThat(browser.text("#others")).startsWith("lecturer has");
        browser.press("1");
        browser.await(() -> browser.text(".mark output").equals("Saved"));
        lecturer.run();
        browser.press("4");
        browser.await(() -> browser.count(".fault-note button") == 2);
        assertThat(browser.text(".fault-note")).contains("assistant", "Explains each algorithm");
        browser.find(".fault-note button:last-child").click();
        browser.await(() -> browser.text(".mark output").equals("Saved"));
    }

    private void changeAnItem() throws InterruptedException {
        browser.press("a");
        String item = ".edit-rubric form:nth-of-type(2) ";
        assertThat(browser.text(item + "summary")).isEqualTo("Ticked for 4 students");
        browser.find(item + "[name=points]").sendKeys(Keys.BACK_SPACE, "4", Keys.ENTER);
        browser.await(() -> browser.text("#note").contains("→"));
        assertThat(browser.text("#note"))
                .contains("4 students", "20270001 Synthetic One 20 → 18")
                .doesNotContain(id(2));
    }

    private void handBack() throws IOException, InterruptedException {
        browser.find(".top a[href='/finish']").click();
        awaitHeading("Hand back");
        assertThat(browser.text("#changes")).contains("What will change", "75.2");
        browser.find("#write button").click();
        browser.await(() -> browser.count("#downloads a") == 3);
        browser.find("#downloads [href$='moodle-upload.csv']").click();
        Sheet sheet = Sheet.read(browser.downloaded("moodle-upload.csv"), UTF_8);
        browser.find("#downloads [href$='feedback.zip']").click();
        Map<String, byte[]> pages = ZipFiles.read(Files.readAllBytes(browser.downloaded("feedback.zip")), 12, 1 << 24);

        assertThat(sheet.rows()).extracting(row -> row.cells().get(2)).containsExactlyElementsOf(TOTALS);
        assertThat(sheet.rows().get(0).cells().get(5)).contains("Plots &lt;b&gt;and&lt;/b&gt; reasons.");
        assertThat(pages).hasSize(12);
        assertThat(pages.get("Synthetic One_500_assignsubmission_file_feedback.html"))
                .asString(UTF_8)
                .contains("98 of 100", "Is clearly written");
    }

    private void awaitHeading(String start) throws InterruptedException {
        browser.await(() -> String.valueOf(browser.run("return document.readyState === 'complete'"
                        + " && !('leaving' in document.body.dataset)" + " && document.querySelector('h1').textContent"))
                .startsWith(start));
    }

    private static String id(int student) {
        return String.valueOf(20270000 + student);
    }
}
