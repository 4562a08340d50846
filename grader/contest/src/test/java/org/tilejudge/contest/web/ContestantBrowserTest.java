package org.tilejudge.contest.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.contest.Testbed;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.view.page.Browser;

/** A contestant's editor, sign-in and questions. */
@Tag("slow")
class ContestantBrowserTest {

    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path folder;

    @Test
    void aDraftSurvivesAReloadAServerThatIsDownAndAnotherBrowser() throws Exception {
        try (Testbed bed = new Testbed(folder, "")) {
            Visitor visitor = new Visitor(browser, bed);
            visitor.signIn(bed.one);
            visitor.open("/problems/A");
            browser.find("#starters button + button").click();
            browser.press("// 第一");
            browser.reload();
            assertThat(visitor.code()).contains("public class Main", "// 第一");

            bed.stop();
            browser.find(".CodeMirror").click();
            browser.press("// second");
            visitor.reads("#draft", "This browser keeps them");
            bed.restart(Testbed.FILE, bed.judge);
            browser.reload();
            visitor.reads("#draft", "The draft is saved");

            assertThat(browser.run("return localStorage.length"))
                    .as("left on a shared machine")
                    .isEqualTo(0L);
            assertThat(bed.get("/problems/A", bed.one).body()).contains("// 第一", "// second");
            bed.send(bed.form("/problems/A/draft", bed.one, "source=from+a+phone"));
            browser.run("dispatchEvent(new Event('focus'))");
            browser.await(() -> visitor.code().equals("from a phone"));

            visitor.write("// sent at once");
            visitor.submit();
            assertThat(bed.get("/problems/A/draft", bed.one).body()).contains("// sent at once");
            visitor.goes();
        }
    }

    @Test
    void examplesAndOwnBoardsAreRunFreeOfPenalty() throws Exception {
        try (LocalJudge judge = LocalJudge.start();
                Testbed bed = new Testbed(folder, "")) {
            bed.restart(Testbed.FILE + "limits: {runs-per-minute: 2}\n", judge);
            Visitor visitor = new Visitor(browser, bed);
            browser.resize(Browser.PHONE);
            visitor.signIn(bed.one);
            visitor.open("/problems/A");
            assertThat(browser.count(".example svg")).isEqualTo(4);
            assertThat(browser.text(".example .right")).startsWith("12 ");

            browser.find("#starters button").click();
            browser.find("#run").click();
            visitor.reads("#trial", "WA");
            visitor.write(Visitor.SOLUTION);
            browser.find("#own summary").click();
            browser.find("#input").clear();
            browser.find("#input").sendKeys("123456078 123456780");
            browser.find("#run-input").click();
            visitor.reads("#trial #verdict", "AC");
            assertThat(browser.text("#trial .right")).isEqualTo("2 rr");
            browser.find("#run").click();

            visitor.reads("#refused", "limit is 2 runs a minute");
            assertThat(bed.context().submissions().all()).isEmpty();
            assertThat(browser.scrollsSideways()).isFalse();
            visitor.goes();
        }
    }

    @Test
    void aRevokedSignInIsToldAndLosesNoCode() throws Exception {
        try (Testbed bed = new Testbed(folder, "")) {
            Visitor visitor = new Visitor(browser, bed);
            visitor.signIn(bed.one);
            visitor.open("/problems/A");

            SignInCode renewed = bed.enrol("s1", "Team One");
            visitor.write("AC my work");
            visitor.looksAgain();
            visitor.sees("#signed-out:not([hidden])");
            assertThat(browser.text("body")).doesNotContain("lost touch", "Team One", "Sign out");
            visitor.press("#send");
            assertThat(browser.text("main")).contains("has ended or was revoked", "AC my work");
            browser.find("#code").sendKeys(renewed.code());
            visitor.press("main button");

            assertThat(visitor.code()).isEqualTo("AC my work");
            assertThat(visitor.submit()).isEqualTo("AC");
            visitor.goes();
        }
    }

    @Test
    void anOldTabSendsNothingAsWhoeverSignedInSince() throws Exception {
        try (Testbed bed = new Testbed(folder, "")) {
            Visitor visitor = new Visitor(browser, bed);
            visitor.signIn(bed.one);
            visitor.open("/problems/A");
            Runnable oldTab = browser.thisTab();
            browser.newTab();
            visitor.signIn(bed.two);
            browser.closeTab();
            oldTab.run();

            visitor.write("AC one's work");
            visitor.looksAgain();
            visitor.sees("#other-sign-in:not([hidden])");
            visitor.press("#send");

            assertThat(browser.text("main")).contains("Team Two is signed in now", "AC one's work");
            assertThat(bed.context().submissions().all()).isEmpty();
            visitor.open("/problems/A");
            assertThat(visitor.code()).isEmpty();
            browser.run("localStorage.clear()");
            visitor.goes();
        }
    }

    @Test
    void aQuestionIsAnsweredForOneAndThenForAll() throws Exception {
        try (Testbed bed = new Testbed(folder, "")) {
            Visitor visitor = new Visitor(browser, bed);
            visitor.signIn(bed.one);
            visitor.open("/clarifications");
            browser.find("#question").sendKeys("Is 0 the blank?");
            visitor.pressTwice("#ask");

            visitor.signIn(bed.organiser);
            assertThat(browser.text("#unanswered")).isEqualTo("1");
            visitor.open("/clarifications");
            visitor.press("#clarifications a");
            browser.find("#reply").sendKeys("It is.");
            visitor.press("[value=asker]");
            assertThat(bed.get("/clarifications", bed.one).body()).contains("It is.");

            visitor.signIn(bed.two);
            assertThat(browser.text("main")).doesNotContain("blank");
            bed.organise("clarifications/1", "to=everybody&text=Yes.");
            visitor.looksAgain();
            visitor.sees("#news a");
            visitor.press("#news a");
            assertThat(browser.text("main")).contains("Is 0 the blank?", "Yes.").doesNotContain("Team One");
            visitor.goes();
        }
    }
}
