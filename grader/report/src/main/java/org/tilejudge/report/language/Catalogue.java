package org.tilejudge.report.language;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The translations of all modules' resource bundles, whose keys are English phrases. */
final class Catalogue {
    private static final String FOLDER = "org/tilejudge/messages";
    private static final List<String> BUNDLES =
            List.of("judge", "lab", "hints", "course", "report", "cli", "practice", "contest", "queue");
    /** Where a message that no phrase fits comes apart, the loosest joint first, and how Chinese writes that. */
    private static final List<Map.Entry<String, String>> JOINTS = List.of(
            Map.entry("\n", "\n"),
            Map.entry("  ", "  "),
            Map.entry(". ", "。"),
            Map.entry("; ", "；"),
            Map.entry(": ", "："));

    static final Catalogue CHINESE = new Catalogue(Locale.SIMPLIFIED_CHINESE);

    private final Map<String, String> translations = new TreeMap<>();
    private final List<Map.Entry<Phrase, String>> phrases;

    private Catalogue(Locale locale) {
        for (String name : BUNDLES) {
            // A module that isn't on the class path says nothing either.
            if (Catalogue.class.getResource("/" + FOLDER + "/" + name + "_" + locale + ".properties") != null) {
                ResourceBundle bundle = ResourceBundle.getBundle(FOLDER + "/" + name, locale);
                bundle.keySet().forEach(key -> translations.put(key, bundle.getString(key)));
            }
        }
        phrases = translations.entrySet().stream()
                .filter(entry -> entry.getKey().contains("{"))
                .map(entry -> Map.entry(new Phrase(entry.getKey()), entry.getValue()))
                .sorted(Comparator.comparingInt(entry -> -entry.getKey().weight()))
                .toList();
    }

    Optional<String> find(String english) {
        return Optional.ofNullable(translations.get(english));
    }

    String translate(String text) {
        String core = text.strip();
        int start = text.indexOf(core);
        return text.substring(0, start)
                + find(core).or(() -> byPhrase(core)).orElseGet(() -> byParts(core))
                + text.substring(start + core.length());
    }

    private Optional<String> byPhrase(String text) {
        return phrases.stream()
                .flatMap(phrase -> phrase.getKey().valuesIn(text).stream()
                        .filter(values -> values.stream().noneMatch(value -> value.contains("; ")))
                        .map(values -> Phrase.fill(phrase.getValue(), values, this::translate)))
                .findFirst();
    }

    private String byParts(String text) {
        for (Map.Entry<String, String> joint : JOINTS) {
            if (text.contains(joint.getKey())) {
                List<String> parts = List.of(text.split(Pattern.quote(joint.getKey()), -1));
                List<String> translated = parts.stream().map(this::translate).toList();
                return translated.equals(parts) ? text : String.join(joint.getValue(), translated);
            }
        }
        return text;
    }
}
