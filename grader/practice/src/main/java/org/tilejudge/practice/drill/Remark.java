package org.tilejudge.practice.drill;

import java.util.Arrays;
import java.util.List;
import org.tilejudge.message.Language;

/** A phrase of ours with its values, kept apart until the reader's language is known. */
public record Remark(String phrase, List<String> values) {

    /** Returns a remark whose numbered gaps these values fill. */
    public static Remark of(String phrase, Object... values) {
        return new Remark(phrase, Arrays.stream(values).map(String::valueOf).toList());
    }

    /** Writes it out. */
    public String in(Language language) {
        return language.say(phrase, values.toArray());
    }
}
