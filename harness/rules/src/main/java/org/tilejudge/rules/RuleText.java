package org.tilejudge.rules;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;

/**
 * The words of a finding, as a key of {@code org/tilejudge/messages/rules.properties} and its arguments. The judge can
 * show them in another language.
 *
 * @param arguments each a {@code String} or another {@code RuleText}
 */
public record RuleText(String key, List<Object> arguments) {

    private static final Map<String, String> WITHOUT_FOLDERS =
            Map.of("rules.root.fix", "rules.root.fix-loose", "rules.ban.files", "rules.ban.files-loose");

    static RuleText of(String key, Object... arguments) {
        return new RuleText(key, List.of(arguments));
    }

    /** Returns the words in English. */
    public String english() {
        String pattern = ResourceBundle.getBundle("org.tilejudge.messages.rules", Locale.ROOT)
                .getString(key);
        return new MessageFormat(pattern, Locale.ROOT)
                .format(arguments.stream()
                        .map(argument -> argument instanceof RuleText inner ? inner.english() : argument)
                        .toArray());
    }

    RuleText withoutFolders() {
        return new RuleText(
                WITHOUT_FOLDERS.getOrDefault(key, key),
                arguments.stream()
                        .map(argument -> argument instanceof RuleText inner ? inner.withoutFolders() : argument)
                        .toList());
    }
}
