package org.tilejudge.practice.drill;

import java.util.ArrayList;
import java.util.List;
import org.tilejudge.message.Language;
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
        List<Remark> rules = new ArrayList<>();
        if (!cases.examples().get(0).boards().isEmpty()) {
            rules.add(Remark.of("A board is its tiles row by row, width to a row, with 0 as the blank."));
            rules.add(Remark.of("It has at least two rows and two columns, and needn't be square."));
        }
        if (cases.examples().get(0).expectation() instanceof ValidPath) {
            rules.add(Remark.of("A path says where the blank goes: u (up), d (down), l (left), r (right)."));
        }
        rules.add(Remark.of("Leave the arrays that you are given as they were."));
        if (!cases.large().isEmpty()) {
            rules.add(Remark.of("The largest test gets {0} s and {1}.", Cases.LARGE_TIME.toSeconds(), cases.memory()));
        }
        StringBuilder text = new StringBuilder(prompt).append("\n\n");
        rules.forEach(rule -> text.append("- ").append(rule.in(language)).append('\n'));
        for (TestCall example : cases.examples()) {
            text.append('\n').append(example.call()).append("\n  -> ");
            text.append(example.expectation().wanted().in(language));
        }
        return text.toString();
    }

    private static String text(Yaml value) {
        return value.as(String::strip);
    }
}
