package org.tilejudge.lab.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.lab.SearchTrace;
import org.tilejudge.lab.Solution;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.view.page.Browser;

@Tag("slow")
class SolutionPageTest {

    /** Reads the board from where the tiles are drawn, once they have come to rest. */
    private static final String READ_BOARD = """
            document.getAnimations().forEach(slide => slide.finish());
            const board = document.getElementById("board");
            const tiles = board.querySelectorAll(".tile");
            const cells = Array(tiles.length + 1).fill(0);
            for (const tile of tiles) {
              const { e, f } = new DOMMatrix(getComputedStyle(tile).transform);
              cells[f / 100 * board.dataset.columns + e / 100] = tile.textContent.trim();
            }
            return cells.join("");
            """;

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void theButtonsStepThroughTheMoves() throws IOException {
        open(Samples.solution(Samples.START, "uuldr", null));
        assertThat(after("#back")).isEqualTo("283164705");
        assertThat(after("#next")).isEqualTo("283104765");
        assertThat(browser.text("#status")).isEqualTo("Move 1 of 5: blank up, tile 6 slides down.");
        assertThat(after("#last")).isEqualTo("123804765");
        assertThat(after("#back")).isEqualTo("123084765");
        assertThat(after("#first")).isEqualTo("283164705");
    }

    @Test
    void playRunsToTheEndAndStops() throws IOException, InterruptedException {
        open(Samples.solution(Samples.START, "uuldr", null));
        browser.find("#speed").sendKeys("50");
        browser.find("#play").click();
        browser.await(() -> browser.text("#status").endsWith("Solved."));
        assertThat(board()).isEqualTo("123804765");
        assertThat(browser.text("#play")).isEqualTo("Play");
    }

    @Test
    void theKeyboardAndTheSliderDriveALongPath() throws IOException {
        open(Samples.solution(Samples.START, "ud".repeat(2500) + "uuldr", null));
        browser.press(Keys.END, Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ARROW_RIGHT);
        assertThat(browser.text("#status")).startsWith("Move 5,004 of 5,005");
        assertThat(board()).isEqualTo("123084765");
        browser.press(Keys.HOME, Keys.SPACE);
        assertThat(browser.text("#play")).isEqualTo("Pause");
        browser.press(Keys.SPACE);
        assertThat(browser.text("#play")).isEqualTo("Play");
        browser.find("#slider").click();
        assertThat(browser.text("#status")).matches("Move 2,[45]\\d\\d of .*");
        browser.resize(Browser.PHONE);
        assertThat(browser.scrollsSideways()).isFalse();
    }

    @Test
    void tilesSlideUnlessMotionIsUnwanted() throws IOException {
        open(Samples.solution(Samples.START, "uuldr", null));
        browser.prefer("prefers-reduced-motion", "no-preference");
        browser.press(Keys.ARROW_RIGHT);
        assertThat(browser.find(".tile").getCssValue("transition-duration")).isEqualTo("0.2s");
        browser.prefer("prefers-reduced-motion", "reduce");
        assertThat(browser.find(".tile").getCssValue("transition-duration")).isEqualTo("0s");
    }

    @ParameterizedTest
    @CsvSource({
        "1 2 3 0 5/6 7 8 4 9, dr, 1234567890",
        "1 2/3 4/0 6/5 8/7 9, ddr, 1234567890",
        "1 2 3 4 5 6 7 0 8 9/, rr, 1234567890"
    })
    void otherShapesPlayOnAPhone(String start, String moves, String goal) throws IOException {
        browser.resize(Browser.PHONE);
        open(Samples.solution(Board.parse(start), moves, Samples.trace(Board.parse(start), 6)));
        assertThat(after("#last")).isEqualTo(goal);
        assertThat(browser.scrollsSideways()).isFalse();
    }

    @Test
    void aLargeTreeSaysThatItIsCutAndHasAMap() throws IOException {
        browser.resize(Browser.PHONE);
        SearchTrace trace = Samples.trace(Samples.START, 400);
        open(Samples.solution(Samples.START, "uuldr", trace));
        assertThat(browser.text("#extent"))
                .isEqualTo("Only the first 400 nodes of the last round traced, with limit 6.");
        assertThat(browser.count(".node")).isEqualTo(400);
        assertThat(browser.count(".node.pruned"))
                .isEqualTo(
                        trace.nodes().stream().filter(SearchTrace.Node::pruned).count());
        assertThat(browser.count(".node.path"))
                .isEqualTo(
                        trace.nodes().stream().filter(SearchTrace.Node::onPath).count());
        assertThat(browser.text(".node").replaceAll("\\s", "")).isEqualTo("#128316475d0·f0");
        assertThat(browser.text("#rounds")).contains("1,204", "547");
        assertThat(browser.text("#depths")).contains("1,226");
        assertThat(browser.scrollsSideways()).isFalse();

        String atTheRoot = browser.find("#tree").getDomProperty("scrollLeft");
        browser.find("#map").click();
        assertThat(browser.find("#tree").getDomProperty("scrollLeft")).isNotEqualTo(atTheRoot);
    }

    @Test
    void aPageWithoutMovesSaysWhy() throws IOException {
        open(Samples.solution(Samples.START, "", null));
        assertThat(browser.text("main")).contains("0 moves, optimal", "the goal already", "SearchListener");
        open(Samples.unsolved("mine", null));
        assertThat(browser.text("#player")).contains("can't be reached");
        assertThat(board()).isEqualTo("283164705");
        assertThat(browser.count("button")).isZero();
    }

    @Test
    void whatASubmissionWritesStaysText() throws IOException {
        browser.resize(Browser.PHONE);
        String message = Browser.HOSTILE + "\u202e\ud800" + "x".repeat(300);
        open(Samples.unsolved(
                Browser.HOSTILE, new BoardFailure(Samples.START, null, Verdict.RE, Message.verbatim(message))));
        assertThat(browser.text("h1")).startsWith(Browser.HOSTILE);
        assertThat(browser.text(".outcome.bad")).contains("RE: " + Browser.HOSTILE + "\\u202e?x");
        assertThat(browser.count("img")).isZero();
        assertThat(browser.scrollsSideways()).isFalse();
    }

    @Test
    void thePolicyRefusesAScriptThatIsNotThePagesOwn() throws IOException {
        String html = new SolutionPage(Samples.unsolved("mine", null)).html(Language.ENGLISH);
        browser.open(html.replace("</main>", "</main><script>document.body.remove()</script>"));
        assertThat(browser.text("h1")).startsWith("mine");
        assertThat(browser.console()).singleElement().asString().contains("Content Security Policy");
    }

    private void open(Solution solution) throws IOException {
        browser.open(new SolutionPage(solution).html(Language.ENGLISH));
    }

    private Object after(String button) {
        browser.find(button).click();
        return board();
    }

    private Object board() {
        return browser.run(READ_BOARD);
    }
}
