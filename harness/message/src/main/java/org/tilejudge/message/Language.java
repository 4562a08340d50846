package org.tilejudge.message;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A reader's language. */
public enum Language {
    ENGLISH(Locale.ENGLISH),
    CHINESE(Locale.SIMPLIFIED_CHINESE);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /**
     * Returns the language of a tag or a locale's name, such as {@code zh-CN} or {@code en_GB.UTF-8}, if it is ours.
     */
    public static Optional<Language> find(String tag) {
        String code = tag.strip().toLowerCase(Locale.ROOT).split("[-_.]", -1)[0];
        return Arrays.stream(values())
                .filter(language -> language.locale.getLanguage().equals(code))
                .findFirst();
    }

    /** Returns its locale, whose tag names pages and statements. */
    public Locale locale() {
        return locale;
    }

    /** Returns the words of the message with this key. */
    public String text(String key, Object... arguments) {
        return Message.of(key, arguments).in(this);
    }
}
