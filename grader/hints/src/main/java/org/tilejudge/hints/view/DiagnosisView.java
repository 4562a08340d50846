package org.tilejudge.hints.view;

import gg.jte.Content;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import org.tilejudge.formats.Layout;
import org.tilejudge.hints.Counterexample;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.hints.Hint;
import org.tilejudge.message.Language;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;
import org.tilejudge.view.page.Templates;

/** The smallest failing board and the hints, for a person and for a program. */
public record DiagnosisView(Diagnosis diagnosis) {
    private static final Templates TEMPLATES = new Templates(DiagnosisView.class);
    private static final String INDENT = "  ";
    private static final int MOST_LINES = 8;

    /** Returns what to put above a counterexample. */
    public static String heading(Counterexample smallest, Language language) {
        return smallest.distance() == null
                ? language.say("The smallest failure found: a board that can't reach the goal")
                : language.say("The smallest failure found: {#0} move(s) from the goal", smallest.distance());
    }

    /** Returns what to put above a hint. */
    public static String heading(Hint hint, Language language) {
        return language.say("Likely cause: {*0}", hint.cause().title());
    }

    /** Returns a hint's evidence as a sentence. */
    public static String evidence(Hint hint, Language language) {
        return language.say(hint.evidence(), hint.values().toArray());
    }

    /** Prints each piece after an empty line, and nothing if there is nothing to say. */
    public void print(Screen screen) {
        Counterexample smallest = diagnosis.smallest();
        if (smallest != null) {
            print(smallest, screen);
        }
        for (Hint hint : diagnosis.hints()) {
            Screen verbatim = screen.verbatim().line("");
            verbatim.line(Screen.Tone.MIXED, heading(hint, screen.language()));
            verbatim.line(INDENT + evidence(hint, screen.language()));
            Hint.Place place = hint.place();
            if (place != null) {
                verbatim.line(
                        Screen.Tone.FAINT, INDENT + INDENT + place.file() + ":" + place.line() + ": " + place.code());
            }
            screen.line(INDENT + hint.cause().advice());
        }
    }

    /** Returns what {@link #print} does, as plain English. */
    public String text() {
        StringWriter text = new StringWriter();
        print(new Screen(new PrintWriter(text), Screen.Colour.OFF, Language.ENGLISH));
        return text.toString();
    }

    /** Returns it as a piece of a page. */
    public Content html(Language language) {
        return TEMPLATES.piece("diagnosis", Map.of("diagnosis", diagnosis, "lang", language));
    }

    /** Writes the fields. */
    public void write(Json json) throws IOException {
        json.object("smallest", diagnosis.smallest(), DiagnosisView::write)
                .objects("hints", diagnosis.hints(), DiagnosisView::write);
    }

    private static void print(Counterexample smallest, Screen screen) {
        screen.verbatim().line("").line(Screen.Tone.STRONG, heading(smallest, screen.language()));
        screen.add(Screen.Tone.of(smallest.verdict()), INDENT + smallest.verdict() + " ")
                .line(smallest.message());
        labelled("its input", smallest.input(), screen);
        labelled("its output", smallest.output(), screen);
        labelled("a right output", smallest.expected(), screen);
    }

    private static void labelled(String english, String text, Screen screen) {
        String label = screen.language().translate(english);
        for (String line : text.lines().limit(MOST_LINES).toList()) {
            screen.verbatim()
                    .add(Screen.Tone.FAINT, INDENT + Table.left(label, 16))
                    .line(line);
            label = "";
        }
    }

    private static void write(Counterexample smallest, Json json) throws IOException {
        json.put("start", Layout.compact(smallest.puzzle().start()))
                .put("goal", Layout.compact(smallest.puzzle().goal()))
                .put("optimalLength", smallest.distance())
                .put("input", smallest.input())
                .put("output", smallest.output())
                .put("expected", smallest.expected())
                .put("verdict", smallest.verdict().name())
                .put("message", smallest.message());
    }

    private static void write(Hint hint, Json json) throws IOException {
        Hint.Place place = hint.place();
        json.put("cause", Texts.word(hint.cause()))
                .put("message", hint.cause().title())
                .put("evidence", evidence(hint, Language.ENGLISH))
                .put("advice", hint.cause().advice())
                .put("file", place == null ? null : place.file())
                .put("line", place == null ? null : place.line());
    }
}
