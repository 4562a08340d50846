package org.tilejudge.message;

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
    private static final String FOLDER = "org/tilejudge/legacy";
    private static final List<String> BUNDLES =
            List.of("judge", "lab", "hints", "course", "report", "cli", "practice", "contest", "queue");
    private static final int LONGEST_LINE = 1000;

    /** Where a message that no phrase fits comes apart, the loosest first. */
    private static final List<Joint> JOINTS = List.of(
            new Joint("\n", "\n", -1),
            new Joint("  ", "  ", -1),
            new Joint(". ", "。", -1),
            new Joint("; ", "；", -1),
            new Joint(": ", "：", 2));

    static final Catalogue CHINESE = new Catalogue(Locale.SIMPLIFIED_CHINESE);

    private final Map<String, String> translations = new TreeMap<>();
    private final List<Map.Entry<Phrase, String>> phrases;

    /** A colon parts only a prefix from the rest, which may have colons of its own. */
    private record Joint(String english, String chinese, int mostParts) {}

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
                .filter(entry -> entry.getKey().isDistinctive())
                .sorted(Comparator.comparingInt(entry -> -entry.getKey().weight()))
                .toList();
    }

    Optional<String> find(String english) {
        return Optional.ofNullable(translations.get(english));
    }

    String translate(String text) {
        String core = text.strip();
        if (core.isEmpty() || (core.length() > LONGEST_LINE && !core.contains("\n"))) {
            return text;
        }
        int start = text.indexOf(core);
        return text.substring(0, start)
                + find(core).or(() -> byPhrase(core)).orElseGet(() -> byParts(core))
                + text.substring(start + core.length());
    }

    private Optional<String> byPhrase(String text) {
        return phrases.stream()
                .flatMap(phrase -> phrase.getKey().valuesIn(text).stream()
                        .map(values -> Phrase.fill(phrase.getValue(), values, this::translate)))
                .findFirst();
    }

    private String byParts(String text) {
        if (text.endsWith(".") && !text.endsWith("..") && !text.contains("\n")) {
            String sentence = text.substring(0, text.length() - 1);
            String translated = translate(sentence);
            return translated.equals(sentence) || sentence.endsWith(" ") ? translated + "." : translated + "。";
        }
        for (Joint joint : JOINTS) {
            if (text.contains(joint.english)) {
                List<String> parts = List.of(text.split(Pattern.quote(joint.english), joint.mostParts));
                List<String> translated = parts.stream().map(this::translate).toList();
                return translated.equals(parts) ? text : String.join(joint.chinese, translated);
            }
        }
        return text;
    }
}
