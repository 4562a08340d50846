package org.tilejudge.contest.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.tilejudge.contest.Testbed;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.view.page.Browser;

/** An evening in Chromium, with the real judge. */
@Tag("slow")
class BrowserTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path folder;

    @Test
    void aContestantSignsInSubmitsSeesTheVerdictAndWatchesTheBoardChange() throws Exception {
        try (LocalJudge judge = LocalJudge.start();
                Testbed bed = new Testbed(folder, "")) {
            bed.restart(Testbed.FILE, judge);
            bed.atSecond(5 * 60);
            browser.resize(Browser.PHONE);
            Visitor visitor = new Visitor(browser, bed);
            visitor.signIn(bed.one);
            browser.find(".cards a").sendKeys(Keys.ENTER);
            browser.await(() -> browser.count(".statement") == 1);
            assertThat(browser.text(".statement")).contains("Eight numbered tiles");
            assertThat(browser.scrollsSideways()).isFalse();

            browser.find("#file")
                    .sendKeys(Files.writeString(folder.resolve("错.java"), "class A { int <b>; }")
                            .toString());
            assertThat(visitor.submit()).isEqualTo("CE");
            assertThat(browser.text("#report")).contains("错.java", "<b>");

            browser.open(bed.url("/problems/A"));
            visitor.write(Visitor.SOLUTION);
            assertThat(visitor.submit()).isEqualTo("AC");
            assertThat(browser.count(".chips .good")).isEqualTo(3);
            assertThat(browser.text(".source")).isEqualTo(Visitor.SOLUTION.strip());
            assertThat(browser.scrollsSideways()).isFalse();

            watchTheBoard(bed);
            browser.open("");
        }
    }

    @Test
    void anOrganiserMakesCodesAndFreezesTheBoardAndTestsArriveOneByOne() throws Exception {
        try (Testbed bed = new Testbed(folder, "")) {
            Visitor visitor = new Visitor(browser, bed);
            visitor.signIn(bed.organiser);
            browser.open(bed.url("/organiser/people"));
            browser.find("#roster")
                    .sendKeys(Files.writeString(folder.resolve("r.csv"), "id,name\ns3,第三队\n")
                            .toString());
            browser.find("#enrol").click();
            browser.await(() -> browser.count(".slips code") == 1);
            SignInCode issued = new SignInCode(null, browser.text(".slips code"));
            browser.find("#sheet").click();
            assertThat(Files.readString(browser.downloaded("codes.csv"))).contains("s3,第三队," + issued.code());

            browser.open(bed.url("/organiser"));
            browser.find("[value=freeze]").click();
            browser.await(() -> browser.count("[value=thaw]") == 1);

            visitor.signIn(issued);
            Semaphore permits = bed.judge.hold();
            browser.open(
                    bed.url("/submissions/" + bed.submit(issued, "WA").json().get("id")));
            browser.await(() -> browser.count(".chips li") == 1);
            permits.release();
            browser.await(() -> browser.count(".chips li") == 3 && browser.count("#verdict") == 1);
            browser.open(bed.url("/board?wall&lang=zh"));
            assertThat(browser.text("#frozen")).contains("封榜");
            browser.open(bed.url("/board?lang=en"));
            assertThat(browser.count(".me .pending")).isEqualTo(1);
            browser.open("");
        }
    }

    private void watchTheBoard(Testbed bed) throws InterruptedException {
        browser.open(bed.url("/board"));
        assertThat(browser.text(".me .solved")).contains("5", "1 attempt");
        assertThat(browser.scrollsSideways()).isFalse();
        browser.run("window.neverReloaded = true");

        bed.atSecond(2 * 60);
        bed.judged(bed.two, Visitor.SOLUTION);
        bed.organise("announce", "text=A+new+leader");
        browser.await(() -> browser.count(".solved") == 2 && browser.count("#news p") == 1);

        assertThat(browser.text("tbody .name")).isEqualTo("Team Two");
        assertThat(browser.text(".me .rank")).isEqualTo("2");
        assertThat(browser.run("return window.neverReloaded")).isEqualTo(true);
    }
}
