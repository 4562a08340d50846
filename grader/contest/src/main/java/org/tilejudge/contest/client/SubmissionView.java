package org.tilejudge.contest.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;

/** A submission in the API's JSON, for a person: a line for each test as it arrives, then the cause and the verdict. */
public final class SubmissionView {
    private static final String INDENT = "  ";

    private final Screen screen;
    private int shown;

    /** Prints to this screen, in its language. */
    public SubmissionView(Screen screen) {
        this.screen = screen;
    }

    /** Says that it has arrived, and where it can be seen. */
    public void received(JsonNode summary, ContestAddress server) {
        long number = summary.path("id").asLong();
        screen.line(Message.of(
                "contest.client.arrived",
                number,
                summary.path("problem").asText(),
                server.at("/submissions/" + number)));
    }

    /** Prints the tests that are new. */
    public void tests(JsonNode submission) {
        for (JsonNode tests = submission.path("tests"); shown < tests.size(); shown++) {
            Verdict verdict = verdict(tests.get(shown));
            if (verdict == Verdict.JE && submission.path("status").asText().equals("waiting")) {
                // It will be tried again.
                return;
            }
            screen.add(Screen.Tone.PLAIN, String.format(Locale.ROOT, "%4d  ", shown + 1))
                    .add(Screen.Tone.of(verdict), String.format(Locale.ROOT, "%-5s", verdict))
                    .line(
                            Screen.Tone.FAINT,
                            tests.get(shown).path("hidden").asBoolean()
                                    ? Message.of("contest.submission.hidden")
                                    : Message.of("contest.submission.example"));
        }
    }

    /** Prints all that follows the tests. */
    public void finish(JsonNode submission) {
        screen.block("", ContestClient.translated(submission, "message").asText());
        ContestClient.translated(submission, "structure")
                .forEach(finding -> screen.line(Screen.Tone.MIXED, finding.asText()));
        if (submission.hasNonNull("structureCost")) {
            screen.line(
                    Screen.Tone.MIXED,
                    Message.of(
                            "contest.submission.rules-cost",
                            Points.parse(submission.get("structureCost").asText())));
        } else if (!submission.path("structure").isEmpty() && verdict(submission) != Verdict.TV) {
            screen.line(Screen.Tone.FAINT, Message.of("contest.submission.rules-advisory"));
        }
        for (JsonNode test : submission.path("tests")) {
            if (verdict(test) != Verdict.AC && test.hasNonNull("detail")) {
                JsonNode detail = test.get("detail");
                screen.line("")
                        .block("", ContestClient.translated(detail, "message").asText());
                excerpt(Message.of("contest.submission.input"), detail.path("input"));
                excerpt(Message.of("contest.submission.output"), detail.path("stdout"));
                excerpt(Message.of("contest.submission.trace"), detail.path("trace"));
                break;
            }
        }
        Verdict verdict = verdict(submission);
        if (verdict == Verdict.CE) {
            screen.line(Screen.Tone.FAINT, Message.of("contest.client.options"));
        }
        screen.line("")
                .add(
                        Screen.Tone.of(verdict),
                        screen.language().text("view.verdict", verdict, verdict.explanation()) + INDENT)
                .line(Screen.Tone.STRONG, score(submission));
    }

    private String score(JsonNode submission) {
        Language language = screen.language();
        String points = language.text(
                "contest.submission.points",
                Figures.decimal(submission.path("points").asDouble(), 2));
        return submission.hasNonNull("steps")
                ? points
                        + INDENT
                        + language.text(
                                "contest.submission.steps",
                                Figures.whole(submission.get("steps").asLong()))
                : points;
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
                json.put(field.getKey(), JudgeJson.MAPPER.treeToValue(value, Object.class));
            }
        }
    }

    /** Returns the verdict of a judged submission or a test. */
    public static Verdict verdict(JsonNode judged) {
        return Texts.constant(
                Message.of("contest.kind.verdict"), judged.path("verdict").asText(), Verdict.values());
    }

    private void excerpt(Message heading, JsonNode text) {
        if (!text.asText().isBlank()) {
            screen.line(Screen.Tone.FAINT, heading).block(INDENT, text.asText());
        }
    }
}
