package org.tilejudge.contest.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.openqa.selenium.Keys;
import org.tilejudge.contest.Testbed;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.view.page.Browser;

/** Somebody at a contest's pages. */
record Visitor(Browser browser, Testbed bed) {

    /** An iterative deepening that is right on boards of up to twelve moves. */
    static final String SOLUTION = """
            import java.util.*;
            import org.tilejudge.api.*;
            public class Deepening implements Solver {
                public Optional<List<Move>> solve(Board start, Board goal) {
                    for (int depth = 0; depth <= 12; depth++) {
                        LinkedList<Move> path = new LinkedList<>();
                        if (search(start, goal, depth, path)) return Optional.of(path);
                    }
                    return Optional.empty();
                }
                boolean search(Board board, Board goal, int left, LinkedList<Move> path) {
                    if (left == 0) return board.equals(goal);
                    for (Move move : board.moves()) {
                        if (move.opposite() == path.peekLast()) continue;
                        path.add(move);
                        if (search(board.move(move), goal, left - 1, path)) return true;
                        path.removeLast();
                    }
                    return false;
                }
            }
            """;

    private static final String EDITOR = "document.querySelector('.CodeMirror').CodeMirror";

    void open(String path) {
        browser.open(bed.url(path));
    }

    void signIn(SignInCode issued) throws InterruptedException {
        open("/");
        if (browser.count("#code") == 0) {
            press("[action='/sign-out'] button");
        }
        browser.await(() -> "code".equals(browser.run("return document.activeElement.id")));
        browser.press(issued.code(), Keys.ENTER);
        sees(".cards");
    }

    void sees(String selector) throws InterruptedException {
        browser.await(() -> browser.count(selector) > 0);
    }

    /** Waits for words in a part of the page that may be replaced meanwhile. */
    void reads(String selector, String words) throws InterruptedException {
        browser.await(
                () -> String.valueOf(browser.run("return document.querySelector(arguments[0])?.innerText", selector))
                        .contains(words));
    }

    /** Has the page look for news now, as it does when its tab comes to the front. */
    void looksAgain() {
        browser.run("document.dispatchEvent(new Event('visibilitychange'))");
    }

    /** Presses a button or a link, and waits for the next page. */
    void press(String selector) throws InterruptedException {
        leave(() -> browser.find(selector).click());
    }

    /** Does the same for a button that asks first, and returns its question. */
    String pressAndAgree(String selector) throws InterruptedException {
        StringBuilder question = new StringBuilder();
        leave(() -> {
            browser.find(selector).click();
            question.append(browser.confirm(true));
        });
        return question.toString();
    }

    /** Sends a button's form twice, and shows the second answer, as an impatient double click does. */
    void pressTwice(String selector) throws InterruptedException {
        leave(() -> browser.run("""
                const button = document.querySelector(arguments[0]);
                const form = button.form;
                const sent = { method: 'POST', body: new FormData(form, button), headers: { Accept: 'text/html' } };
                fetch(form.getAttribute('action'), sent).then(() => button.click());""", selector));
    }

    void write(String code) {
        browser.run(EDITOR + ".setValue(arguments[0])", code);
    }

    String code() {
        return (String) browser.run("return " + EDITOR + ".getValue()");
    }

    /** Submits what the form holds, and returns the verdict. */
    String submit() throws InterruptedException {
        press("#send");
        bed.settle();
        sees("#verdict");
        return browser.text("#verdict");
    }

    /** Leaves the server's pages, before it stops. The browser logs each refusal, and nothing else may be logged. */
    void goes() throws IOException {
        browser.open("");
        assertThat(browser.console()).allMatch(line -> line.contains("Failed to load resource"));
    }

    private void leave(Runnable action) throws InterruptedException {
        browser.run("window.left = true");
        action.run();
        browser.await(
                () -> Boolean.TRUE.equals(browser.run("return !window.left && document.readyState === 'complete'")));
    }
}
