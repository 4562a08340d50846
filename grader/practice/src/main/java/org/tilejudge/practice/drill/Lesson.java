package org.tilejudge.practice.drill;

import java.util.ArrayList;
import java.util.List;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.Yaml;

/**
 * A drill's texts in one language.
 *
 * @param cost what to think of when a call takes too much time or memory
 */
public record Lesson(
        Drill drill,
        Language language,
        String title,
        String prompt,
        List<String> hints,
        String cost,
        List<FollowUp> followUps) {

    /** What an interviewer asks once the code works. */
    public record FollowUp(String question, String answer) {}

    /** Reads a drill's texts. */
    public static Lesson of(Drill drill, Language language) {
        String file = language.locale().getLanguage() + ".yaml";
        Yaml yaml = Yaml.foreign(drill.id() + "/" + file, drill.resource(file))
                .only("title", "prompt", "hints", "cost", "follow-ups");
        return new Lesson(
                drill,
                language,
                text(yaml.get("title")),
                text(yaml.get("prompt")),
                yaml.get("hints").entries().values().stream().map(Lesson::text).toList(),
                text(yaml.get("cost")),
                yaml.get("follow-ups").entries().values().stream()
                        .map(each -> new FollowUp(text(each.get("q")), text(each.get("a"))))
                        .toList());
    }

    /** Returns the prompt with the conventions that apply to it, and with examples from the tests. */
    public String statement() {
        Cases cases = drill.cases();
        List<Message> rules = new ArrayList<>();
        if (!cases.examples().get(0).boards().isEmpty()) {
            rules.add(Message.of("practice.rule.board"));
            rules.add(Message.of("practice.rule.shape"));
        }
        if (cases.examples().get(0).expectation() instanceof ValidPath) {
            rules.add(Message.of("practice.rule.path"));
        }
        rules.add(Message.of("practice.rule.arrays"));
        if (!cases.large().isEmpty()) {
            rules.add(Message.of("practice.rule.largest", Cases.LARGE_TIME.toSeconds(), cases.memory()));
        }
        StringBuilder text = new StringBuilder(prompt).append("\n\n");
        rules.forEach(rule -> text.append("- ").append(rule.in(language)).append('\n'));
        for (TestCall example : cases.examples()) {
            text.append('\n').append(example.expression()).append("\n  -> ");
            text.append(example.expectation().wanted().in(language));
        }
        return text.toString();
    }

    private static String text(Yaml value) {
        return value.as(String::strip);
    }
}
