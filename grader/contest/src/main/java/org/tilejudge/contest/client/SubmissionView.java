package org.tilejudge.contest.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import org.tilejudge.course.store.StoredJson;
import org.tilejudge.judge.Verdict;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;

/** A submission in the API's JSON, for a person: a line for each test as it arrives, then the cause and the verdict. */
public final class SubmissionView {
    private static final String INDENT = "  ";

    private final Screen screen;
    private int shown;

    /** Prints nothing yet. */
    public SubmissionView(Screen screen) {
        this.screen = screen;
    }

    /** Says that it has arrived, and where it can be seen. */
    public void received(JsonNode receipt, ContestAddress server) {
        long number = receipt.path("id").asLong();
        screen.verbatim()
                .line(screen.language()
                        .say(
                                "Submission {#0} to problem {1} has arrived: {2}",
                                number, receipt.path("problem").asText(), server.at("/submissions/" + number)));
    }

    /** Prints the tests that are new. */
    public void tests(JsonNode submission) {
        for (JsonNode tests = submission.path("tests"); shown < tests.size(); shown++) {
            Verdict verdict = verdict(tests.get(shown));
            screen.add(Screen.Tone.PLAIN, String.format(Locale.ROOT, "%4d  ", shown + 1))
                    .add(Screen.Tone.of(verdict), String.format(Locale.ROOT, "%-5s", verdict))
                    .line(Screen.Tone.FAINT, tests.get(shown).path("hidden").asBoolean() ? "hidden test" : "example");
        }
    }

    /** Prints all that follows the tests. */
    public void finish(JsonNode submission) {
        screen.block("", submission.path("message").asText());
        submission.path("structure").forEach(finding -> screen.line(Screen.Tone.MIXED, finding.asText()));
        if (!submission.path("structure").isEmpty() && verdict(submission) != Verdict.TV) {
            screen.line(Screen.Tone.FAINT, "These rules have not changed the verdict.");
        }
        for (JsonNode test : submission.path("tests")) {
            if (verdict(test) != Verdict.AC && test.hasNonNull("detail")) {
                JsonNode detail = test.get("detail");
                screen.line("").block("", detail.path("message").asText());
                excerpt("Input", detail.path("input"));
                excerpt("Output", detail.path("stdout"));
                excerpt("Trace", detail.path("trace"));
                break;
            }
        }
        Verdict verdict = verdict(submission);
        screen.line("")
                .add(
                        Screen.Tone.of(verdict),
                        verdict + " (" + screen.language().translate(verdict.meaning()) + ")" + INDENT)
                .line(
                        Screen.Tone.STRONG,
                        Figures.decimal(submission.path("points").asDouble(), 2) + " points"
                                + (submission.hasNonNull("steps")
                                        ? INDENT
                                                + Figures.whole(
                                                        submission.get("steps").asLong()) + " steps"
                                        : ""));
    }

    /** Writes the server's fields as they are, those of a newer server too. */
    public static void write(JsonNode submission, Json json) throws IOException {
        for (Map.Entry<String, JsonNode> field : submission.properties()) {
            JsonNode value = field.getValue();
            if (value.isObject()) {
                json.object(field.getKey(), value, SubmissionView::write);
            } else if (value.path(0).isObject()) {
                json.objects(field.getKey(), value.valueStream().toList(), SubmissionView::write);
            } else if (value.isArray()) {
                json.values(
                        field.getKey(),
                        value.valueStream().map(JsonNode::asText).toList());
            } else if (!field.getKey().equals("schema")) {
                json.put(field.getKey(), StoredJson.MAPPER.treeToValue(value, Object.class));
            }
        }
    }

    /** Returns the verdict of a judged submission or a test. */
    public static Verdict verdict(JsonNode judged) {
        return Texts.constant("verdict", judged.path("verdict").asText(), Verdict.values());
    }

    private void excerpt(String heading, JsonNode text) {
        if (!text.asText().isBlank()) {
            screen.line(Screen.Tone.FAINT, heading).verbatim().block(INDENT, text.asText());
        }
    }
}
