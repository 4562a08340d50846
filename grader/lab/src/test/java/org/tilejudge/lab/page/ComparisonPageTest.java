package org.tilejudge.lab.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.lab.Comparison;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.view.page.Browser;

class ComparisonPageTest {

    private static final List<String> DOZEN =
            IntStream.range(0, 12).mapToObj(number -> "solver " + number).toList();

    private static final String TEXT_OUTSIDE_ITS_PLOT = """
            return [...document.querySelectorAll(".plot text")].filter(text => {
              const own = text.getBoundingClientRect();
              const plot = text.ownerSVGElement.getBoundingClientRect();
              return own.left < plot.left || own.right > plot.right || own.top < plot.top || own.bottom > plot.bottom;
            }).map(text => text.textContent).join();
            """;

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void aDozenSolversFitAPhoneAndDifferWithoutColour() throws IOException {
        browser.resize(Browser.PHONE);
        open(Samples.comparison(DOZEN, List.of(0, 1, 10, 31)));
        assertThat(browser.count(".point")).isEqualTo(PlotMetric.values().length * 12 * 4);
        assertThat(browser.run("""
                return new Set([...document.querySelectorAll(".sample")]
                  .map(marker => marker.getAttribute("d") + marker.parentNode.getAttribute("fill"))).size;
                """)).isEqualTo(12L);
        assertThat(browser.text("#tallies")).contains("solver 0 16 of 16 100.00% 0 0", "solver 1 12 of 16 75.00% 4 0");
        assertThat(browser.text("#method")).contains("seed 7", "up to 4 boards");
        assertThat(browser.run(TEXT_OUTSIDE_ITS_PLOT)).isEqualTo("");
        assertThat(browser.scrollsSideways()).isFalse();
    }

    @Test
    void atOneDistanceSolversStandSideBySide() throws IOException {
        open(Samples.comparison(DOZEN, List.of(22)));
        assertThat(browser.run("""
                return new Set([...document.querySelectorAll(".point")]
                  .map(point => point.transform.baseVal[0].matrix.e)).size;
                """)).isEqualTo(12L);
        assertThat(browser.text(".plot")).contains("at distance 22", "optimum");
        assertThat(browser.run(TEXT_OUTSIDE_ITS_PLOT)).isEqualTo("");
    }

    @Test
    void aPlotSavedFromADarkPageStandsAloneAndIsLight() throws IOException, InterruptedException {
        browser.prefer("prefers-color-scheme", "dark");
        open(Samples.comparison(List.of("bfs", "<b>&\u0001\uffff", "slow"), List.of(2, 20)));
        assertThat(browser.find(".ground").getCssValue("fill")).isEqualTo("rgb(20, 24, 30)");
        browser.find("[data-file='nodes-generated.svg']").click();
        browser.open(browser.downloaded("nodes-generated.svg"));
        assertThat(browser.count("parsererror")).isZero();
        assertThat(browser.count(".point")).isEqualTo(6);
        assertThat(browser.run("return document.documentElement.textContent"))
                .asString()
                .contains("<b>&\\u0001", "log scale");
        assertThat(browser.find(".ground").getCssValue("fill")).isEqualTo("rgb(255, 255, 255)");
    }

    @Test
    void aPlotIsSavedInPixelsThatAreFineEnoughToPrint() throws IOException, InterruptedException {
        open(Samples.comparison(List.of("bfs"), List.of(2, 20)));

        browser.find("[data-file='memory.png']").click();
        browser.open(browser.downloaded("memory.png"));

        assertThat(browser.run("return document.images[0].naturalWidth")).isEqualTo(3L * Plot.WIDTH);
    }

    @Test
    void aSolverThatOnlyFailsIsShownAsText() throws IOException {
        browser.resize(Browser.PHONE);
        String name = Browser.HOSTILE + "W".repeat(200);
        BoardFailure failure = new BoardFailure(Samples.START, 5, Verdict.TLE, Message.verbatim(Browser.HOSTILE));
        open(new Comparison(
                Samples.START,
                1,
                4,
                List.of(
                        new Comparison.Row(name, 5, 1, 0, 1, null, failure),
                        new Comparison.Row(name, 9, 0, 0, 0, null, null))));
        assertThat(browser.text(".outcome")).startsWith(name).endsWith("TLE: " + Browser.HOSTILE);
        assertThat(browser.text(".plot")).contains("No solver has this figure", "No figures from " + name);
        assertThat(browser.text("#figures")).contains("0 of 1", "not run");
        assertThat(browser.count("img")).isZero();
        assertThat(browser.run(TEXT_OUTSIDE_ITS_PLOT)).isEqualTo("");
        assertThat(browser.scrollsSideways()).isFalse();
    }

    private void open(Comparison comparison) throws IOException {
        browser.open(new ComparisonPage(comparison, List.of()).html(Language.ENGLISH));
    }
}
