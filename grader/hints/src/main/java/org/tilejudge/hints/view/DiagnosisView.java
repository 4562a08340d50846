package org.tilejudge.hints.view;

import static java.util.stream.Collectors.joining;

import gg.jte.Content;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.hints.Counterexample;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.hints.Divergence;
import org.tilejudge.hints.Hint;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;
import org.tilejudge.view.page.ShownAnswer;
import org.tilejudge.view.page.Templates;

/**
 * The smallest failing board and the hints, for a person and for a program.
 *
 * @param submission the options that give {@code solve} the submission
 */
public record DiagnosisView(Diagnosis diagnosis, List<String> submission) {
    private static final Templates TEMPLATES = new Templates(DiagnosisView.class);
    private static final String INDENT = "  ";
    private static final int MOST_LINES = 8;
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\p{L}\\p{N}_./:,+=@-]+");

    /** Takes a reader who is in the project's folder. */
    public DiagnosisView(Diagnosis diagnosis) {
        this(diagnosis, List.of("--with", "."));
    }

    /** Returns what to put above a counterexample. */
    public static Message heading(Counterexample smallest) {
        return smallest.distance() == null
                ? Message.of("hints.smallest.unreachable")
                : Message.of("hints.smallest.distance", smallest.distance());
    }

    static Message heading(Divergence divergence) {
        return Message.of("hints.divergence.heading", divergence.reference());
    }

    /** Returns the hints and then the warnings, by what to put above them. */
    Map<Message, Hint> headed() {
        Map<Message, Hint> all = new LinkedHashMap<>();
        diagnosis
                .hints()
                .forEach(
                        hint -> all.put(Message.of("hints.heading", hint.cause().title()), hint));
        diagnosis
                .warnings()
                .forEach(
                        hint -> all.put(Message.of("hints.warning", hint.cause().title()), hint));
        return all;
    }

    /** Returns the command that draws the search on a board, or nothing if there is none. */
    String command(Counterexample smallest) {
        List<String> own = smallest.reproduction().solveOptions();
        // A description that was named takes the place of finding one.
        List<String> options =
                submission.contains("--run") && own.contains("--run") ? own.subList(0, own.indexOf("--run")) : own;
        return own.isEmpty()
                ? ""
                : Stream.concat(options.stream(), submission.stream())
                        .map(word -> PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                        .collect(joining(" ", "tilejudge solve ", ""));
    }

    /** Prints each piece after an empty line, and nothing if there is nothing to say. */
    public void print(Screen screen) {
        Counterexample smallest = diagnosis.smallest();
        if (smallest != null) {
            print(smallest, screen);
        }
        headed().forEach((heading, hint) -> print(heading, hint, screen));
        Divergence divergence = diagnosis.divergence();
        if (divergence != null) {
            screen.line("").line(Screen.Tone.MIXED, heading(divergence));
            screen.add(Screen.Tone.PLAIN, INDENT).line(divergence.message());
        }
    }

    /** Returns what {@link #print} does, as plain English. */
    public String text() {
        StringWriter text = new StringWriter();
        print(new Screen(new PrintWriter(text), Screen.Colour.OFF, Language.ENGLISH));
        return text.toString();
    }

    /** Returns it as a piece of a page, with the answers read in the problem's format. */
    public Content html(Format format, Language language) {
        return TEMPLATES.piece("diagnosis", Map.of("view", this, "format", format, "lang", language));
    }

    /** Writes the fields. */
    public void write(Json json) throws IOException {
        json.object("smallest", diagnosis.smallest(), this::write)
                .objects("hints", diagnosis.hints(), DiagnosisView::write)
                .objects("warnings", diagnosis.warnings(), DiagnosisView::write)
                .object("divergence", diagnosis.divergence(), DiagnosisView::write);
    }

    static long boards(Counterexample smallest) {
        return Math.max(1, smallest.expected().lines().count());
    }

    /** Returns what was answered for the board that failed, if the output has a line for each board. */
    static Optional<ShownAnswer> given(Counterexample smallest, Format format) {
        List<String> lines = smallest.output().lines().toList();
        return lines.size() == boards(smallest)
                ? ShownAnswer.readFailed(format, lines.get(lines.size() - 1))
                : Optional.empty();
    }

    static Optional<ShownAnswer> right(Counterexample smallest, Format format) {
        return ShownAnswer.read(
                format, smallest.expected().substring(smallest.expected().lastIndexOf('\n') + 1));
    }

    private static void print(Message heading, Hint hint, Screen screen) {
        screen.line("").line(Screen.Tone.MIXED, heading);
        screen.add(Screen.Tone.PLAIN, INDENT).line(hint.evidence());
        Hint.Place place = hint.place();
        if (place != null) {
            screen.line(Screen.Tone.FAINT, INDENT + INDENT + place.located());
        }
        screen.add(Screen.Tone.PLAIN, INDENT).line(hint.cause().advice());
    }

    private void print(Counterexample smallest, Screen screen) {
        screen.line("").line(Screen.Tone.STRONG, heading(smallest));
        screen.add(Screen.Tone.of(smallest.verdict()), INDENT + smallest.verdict() + " ")
                .line(smallest.message());
        labelled(Message.of("hints.smallest.input"), smallest.input(), screen);
        labelled(Message.of("hints.smallest.output"), smallest.output(), screen);
        labelled(Message.of("hints.smallest.expected"), smallest.expected(), screen);
        toCopy(Message.of("hints.smallest.junit"), smallest.reproduction().junit(), screen);
        toCopy(Message.of("hints.smallest.draw"), command(smallest), screen);
    }

    private static void toCopy(Message caption, String text, Screen screen) {
        if (!text.isEmpty()) {
            screen.line("").add(Screen.Tone.PLAIN, INDENT).line(caption);
            text.lines().forEach(line -> screen.line(Screen.Tone.FAINT, (INDENT + INDENT + line).stripTrailing()));
        }
    }

    private static void labelled(Message caption, String text, Screen screen) {
        String label = caption.in(screen.language());
        for (String line : text.lines().limit(MOST_LINES).toList()) {
            screen.add(Screen.Tone.FAINT, INDENT + Table.left(label, 16)).line(line);
            label = "";
        }
    }

    private void write(Counterexample smallest, Json json) throws IOException {
        json.put("start", Layout.compact(smallest.puzzle().start()))
                .put("goal", Layout.compact(smallest.puzzle().goal()))
                .put("optimalLength", smallest.distance())
                .put("input", smallest.input())
                .put("output", smallest.output())
                .put("expected", smallest.expected())
                .put("verdict", smallest.verdict().name())
                .put("message", smallest.message())
                .put(
                        "junit",
                        smallest.reproduction().junit().isEmpty()
                                ? null
                                : smallest.reproduction().junit())
                .put("command", command(smallest).isEmpty() ? null : command(smallest));
    }

    private static void write(Divergence divergence, Json json) throws IOException {
        json.put("start", Layout.compact(divergence.puzzle().start()))
                .put("reference", divergence.reference())
                .put("expansion", divergence.expansion())
                .put("board", Layout.compact(divergence.own().board()))
                .put("expected", Layout.compact(divergence.expected().board()))
                .put("message", divergence.message());
    }

    private static void write(Hint hint, Json json) throws IOException {
        Hint.Place place = hint.place();
        json.put("cause", Texts.word(hint.cause()))
                .put("message", hint.cause().title())
                .put("evidence", hint.evidence())
                .put("advice", hint.cause().advice())
                .put("file", place == null ? null : place.file())
                .put("line", place == null ? null : place.line());
    }
}
