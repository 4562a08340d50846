package org.tilejudge.contest.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.tilejudge.contest.Testbed;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.view.page.Browser;

/** An organiser's codes, clock, announcements and wall. */
@Tag("slow")
class OrganiserBrowserTest {

    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path folder;

    @Test
    void codesOutlastADoubleClickAReloadAndAnotherLanguage() throws Exception {
        try (Testbed bed = new Testbed(folder, "")) {
            Visitor visitor = organiser(bed, "/organiser/people");
            browser.find("#roster").sendKeys(roster("s3,Three"));

            visitor.pressTwice("#enrol");
            assertThat(browser.count(".slips code")).isEqualTo(1);
            assertThat(browser.text(".slips")).doesNotContain("127.0.0.1");
            assertThat(browser.text("#no-address")).contains("--host");
            visitor.open("/organiser/people");
            visitor.pressAndAgree("#p2 [value=new-code]");
            String code = browser.text(".slips code");
            browser.reload();
            visitor.press("nav [lang=zh-CN]");

            assertThat(browser.text(".slips code")).isEqualTo(code);
            assertThat(bed.get("/api/contest", new SignInCode(null, code)).status())
                    .isEqualTo(200);
            visitor.press("nav [lang=en]");
            bed.atSecond(61 * 60);
            browser.reload();
            assertThat(browser.text("main")).contains("no longer kept");
            visitor.goes();
        }
    }

    @Test
    void nobodyIsRenamedOrLetInAgainUnasked() throws Exception {
        try (Testbed bed = new Testbed(folder, "")) {
            bed.organise("people/2", "action=revoke");
            Visitor visitor = organiser(bed, "/organiser/people");
            browser.find("[name=id]").sendKeys("S2", Keys.TAB, "Somebody else");
            visitor.press("#add");
            assertThat(browser.text("main")).contains("Team Two has 's2'");

            visitor.press("main [href='/organiser/people']");
            browser.find("#roster").sendKeys(roster("s1,Team One\ns2,Team Two"));
            browser.find("[name=renew]").click();
            assertThat(visitor.pressAndAgree("#enrol")).contains("will stop working");
            assertThat(browser.text(".slips")).contains("Team Two").doesNotContain("Team One");
            visitor.press("#revoked a");
            assertThat(visitor.pressAndAgree("#p2 [value=new-code]")).contains("Let them in again?");
            assertThat(browser.text(".slips")).contains("Team One");
            visitor.goes();
        }
    }

    @Test
    void aFalseStartIsTakenBackAndOnlyAnAnswerReopensAContest() throws Exception {
        try (Testbed bed = new Testbed(folder, "freeze-minutes: 30\n")) {
            Visitor visitor = organiser(bed, "/organiser");
            visitor.pressAndAgree("[value=cancel-start]");
            assertThat(bed.get("/problems/A", bed.one).status()).isEqualTo(409);
            bed.atSecond(600);
            visitor.pressAndAgree("[value=start]");
            visitor.pressTwice("[value=extend]");
            assertThat(browser.text("#clock")).contains("Ends at 20:25:00 GMT");

            bed.atSecond(660);
            visitor.pressAndAgree("[value=end]");
            browser.find("[value=reopen]").click();
            assertThat(browser.confirm(false)).contains("The contest is over");
            assertThat(bed.submit(bed.one, "AC").status()).isEqualTo(409);
            visitor.pressAndAgree("[value=reopen]");
            assertThat(bed.submit(bed.one, "AC").status()).isEqualTo(201);

            // The page that is shown is from before this end.
            browser.run("document.getElementById('moving').replaceWith(...document.getElementById('moving').children)");
            bed.atSecond(3600);
            visitor.press("[value=extend]");
            assertThat(browser.text("main")).contains("has ended meanwhile");
            visitor.goes();
        }
    }

    @Test
    void aPlannedFreezeFollowsAThawAndOutlastsALongerFile() throws Exception {
        try (Testbed bed = new Testbed(folder, "freeze-minutes: 30\n")) {
            Visitor visitor = organiser(bed, "/organiser");
            visitor.press("[value=freeze]");
            bed.judged(bed.one, "AC");
            bed.atSecond(95 * 60);
            bed.judged(bed.two, "AC");
            browser.reload();
            assertThat(visitor.pressAndAgree("[value=thaw]")).contains("up to 19:30:00");

            bed.restart(Testbed.FILE.replace("120", "240") + "freeze-minutes: 30\n", bed.judge);
            visitor.open("/board");

            assertThat(browser.count("#row2 .solved")).isEqualTo(1);
            assertThat(browser.count("#row3 .pending")).isEqualTo(1);
            visitor.goes();
        }
    }

    @Test
    void anAnnouncementIsCorrectedAndWithdrawn() throws Exception {
        try (Testbed bed = new Testbed(folder, "")) {
            Visitor visitor = organiser(bed, "/organiser");
            browser.find("#announcement").sendKeys("Pizza at 7");
            visitor.pressTwice("#announce");

            browser.find(".amend summary").click();
            browser.find(".amend textarea").sendKeys(":30");
            visitor.press("[value=correct]");
            assertThat(browser.text("#news")).isEqualTo("corrected at 18:00:00 GMT Pizza at 7:30");
            browser.find(".amend summary").click();
            visitor.pressAndAgree("[value=withdraw]");

            assertThat(browser.text("#news")).isEmpty();
            visitor.goes();
        }
    }

    @ParameterizedTest
    @CsvSource({"icpc, 8", "score, 26"})
    void everyProblemAndButtonStaysOnTheScreen(String ranking, int problems) throws Exception {
        try (Testbed bed = new Testbed(folder, "")) {
            String others = IntStream.range(1, problems)
                    .mapToObj(index ->
                            "  " + (char) ('A' + index) + ": {problem: eight, hidden-tests: 1, public-tests: 0}\n")
                    .collect(joining());
            bed.restart(
                    Testbed.FILE + others + (ranking.equals("score") ? "ranking: score\npace-setters: []\n" : ""),
                    bed.judge);
            bed.judged(bed.enrol("x".repeat(100), "W".repeat(100)), "AC 123456789");
            IntStream.range(0, 30).forEach(each -> bed.enrol("t" + each, ""));
            bed.organise("announce", "text=Pizza");

            Visitor visitor = organiser(bed, "/board?wall");
            browser.run("document.getElementById('standings').scrollTop = 1e4; scrollTo(0, 1e4)");
            assertThat(browser.run("return document.getElementById('standings').scrollTop > 0"))
                    .isEqualTo(true);
            assertThat(outOfSight("thead .cell, .cell b, #news p", "thead .cell, #news p"))
                    .isZero();
            browser.resize(Browser.PHONE);
            visitor.open("/organiser/people");
            assertThat(outOfSight("main button", "h1")).isZero();
            visitor.goes();
        }
    }

    /** Counts the parts that are cut off at a side, and of others those above or below the window. */
    private long outOfSight(String sideways, String vertically) {
        return (Long) browser.run("""
                const box = (part) => part.getBoundingClientRect();
                const all = (selector) => [...document.querySelectorAll(selector)];
                const isCut = (part) => box(part).right > Math.min(innerWidth, box(part.parentNode).right + 1);
                const isOff = (part) => box(part).top < 0 || box(part).bottom > innerHeight;
                return all(arguments[0]).filter(isCut).length + all(arguments[1]).filter(isOff).length;
                """, sideways, vertically);
    }

    private Visitor organiser(Testbed bed, String path) throws InterruptedException {
        Visitor visitor = new Visitor(browser, bed);
        visitor.signIn(bed.organiser);
        visitor.open(path);
        return visitor;
    }

    private String roster(String rows) throws IOException {
        return Files.writeString(folder.resolve("roster.csv"), "id,name\n" + rows + "\n")
                .toString();
    }
}
