package org.tilejudge.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.tilejudge.view.page.Browser;

/** Script of a student's or a marker's never runs, wherever it stands. */
@Tag("slow")
class InertContentTest {
    private static final String RUN = "top.ran=document.title='ran'";
    private static final String SCRIPT =
            "</textarea></title><script>" + RUN + "</script><img src=x onerror=\"" + RUN + "\">";

    @RegisterExtension
    final Browser browser = new Browser();

    private TestDesk desk;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        String link =
                "<w:hyperlink r:id='r0'><w:r><w:t>Shown " + SCRIPT.replace("<", "&lt;") + "</w:t></w:r></w:hyperlink>";
        desk = new TestDesk(
                folder,
                Map.of(
                        "roster.csv",
                        "id,name\nann,\"" + SCRIPT.replace("\"", "\"\"") + "\"\n",
                        "ann.zip",
                        TestDesk.zip(Map.of(
                                "Main.java",
                                "class Main {} // Shown " + SCRIPT,
                                SCRIPT.replace("/", "") + ".txt",
                                "Shown " + SCRIPT,
                                "report.docx",
                                TestDesk.docx("<w:p>" + link + "</w:p>", "javascript:top.ran=1"),
                                "report.md",
                                "Shown " + SCRIPT + " [link](javascript:top.ran=1)"
                                        + " ![](https://other.example/a.png) ![](plot.svg)",
                                "report.html",
                                "<meta http-equiv=refresh content='0;url=https://other.example'>"
                                        + "<link rel=preconnect href=//other.example>"
                                        + "<body onload=\"" + RUN + "\">Shown<script>" + RUN
                                        + "</script><iframe src=//other.example></iframe>"
                                        + "<img src=//other.example/a.png>"
                                        + "<a href='javascript:top.ran=1'>link</a><form><input></form>",
                                "plot.svg",
                                "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9' onload=\"" + RUN
                                        + "\"><script>" + RUN + "</script></svg>"))));
    }

    @AfterEach
    void stop() {
        desk.close();
    }

    private void assertNothingRan() {
        assertThat(browser.run("return window.ran ?? null")).isNull();
        assertThat(browser.count("body script:not([type=module]), [onerror]")).isZero();
    }

    private Object inFrame(String expression) {
        return browser.run("const page = document.querySelector('iframe')?.contentDocument; return " + expression);
    }

    @Test
    void inANameACommentARubricItemAndASource() throws InterruptedException {
        browser.open(desk.url(desk.pathOf("ann")));
        assertThat(browser.text("h1")).endsWith(SCRIPT);
        browser.press("1", "c", SCRIPT, Keys.ESCAPE, "f");
        browser.await(() -> browser.count("#source .token-comment") == 1);
        browser.press(Keys.DOWN, Keys.ENTER);
        browser.await(() -> browser.count(".line-form") == 1);
        browser.press(SCRIPT, Keys.ENTER);
        browser.await(() -> browser.count(".remark") == 1);
        assertThat(browser.text(".remark")).isEqualTo(SCRIPT);
        assertNothingRan();

        browser.press("a", SCRIPT, Keys.TAB, "1", Keys.ENTER);
        browser.await(
                () -> browser.count(".mark .item") == 3 && browser.text("#note").contains(SCRIPT));
        assertThat(browser.find("#part-report textarea").getDomProperty("value"))
                .isEqualTo(SCRIPT);
        browser.find("#part-talk textarea").click();
        browser.await(() -> browser.text("#part-talk .offers").equals(SCRIPT));
        assertNothingRan();

        for (String path : List.of("", "history", "finish", desk.pathOf("ann") + "/page")) {
            browser.open(desk.url(path));
            assertThat(browser.text("main")).contains(SCRIPT);
            assertNothingRan();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".docx", ".md", ".html", ".txt"})
    void inAReport(String ending) throws InterruptedException {
        browser.open(desk.url(desk.pathOf("ann")));
        browser.find(".root .file[data-path$='" + ending + "']").click();
        browser.await(() -> Boolean.TRUE.equals(
                inFrame("page?.readyState === 'complete' && page.title.endsWith('" + ending + "')")));

        assertThat((String) inFrame("page.body.textContent")).contains("Shown");
        assertThat(inFrame("page.body.querySelectorAll('script, a, iframe, form, meta, link,"
                        + " [onerror], [src*=other]').length"))
                .isEqualTo(0L);
        assertThat(inFrame("page.querySelector('[src=\"plot.svg\"]')?.naturalWidth ?? 9"))
                .isEqualTo(9L);
        assertNothingRan();
    }

    @Test
    void inAnSvgThatIsOpenedByItself() {
        browser.open(desk.url(desk.filesOf("ann") + "ann.zip/plot.svg"));

        assertThat(browser.run("return [document.documentElement.tagName, origin, window.ran ?? null]"))
                .isEqualTo(Arrays.asList("svg", "null", null));
        assertThat(browser.console()).isNotEmpty().allMatch(message -> message.contains("Blocked script execution"));
    }
}
