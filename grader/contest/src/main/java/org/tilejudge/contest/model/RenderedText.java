package org.tilejudge.contest.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

/**
 * A message in the words of every language, as a report stores it. Keys may change between releases, so they are never
 * stored.
 */
public record RenderedText(String en, String zh) {

    /** Says nothing. */
    public static final RenderedText NONE = verbatim("");

    /** Renders a message. */
    public static RenderedText of(Message message) {
        return new RenderedText(message.in(Language.ENGLISH), message.in(Language.CHINESE));
    }

    /** Returns text that is the same in every language. A bare string, as version 1 of the database has, is read so. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static RenderedText verbatim(String text) {
        return new RenderedText(text, text);
    }

    /** Returns its words in a language. */
    public String in(Language language) {
        return switch (language) {
            case ENGLISH -> en;
            case CHINESE -> zh;
        };
    }
}
