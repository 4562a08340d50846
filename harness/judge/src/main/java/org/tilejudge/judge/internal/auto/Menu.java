package org.tilejudge.judge.internal.auto;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tilejudge.support.Texts;

/** Finds the options that a prompt offers. */
final class Menu {
    private static final int MOST_LABEL_CHARS = 40;
    private static final int MOST_OPTIONS = 10;
    private static final String KEY = "(\\d{1,2}|[A-Za-z])";
    /** {@code 1) BFS}, {@code [a] A*}, {@code BFS (1)}, {@code BFS: 1}, {@code 1 for BFS} or {@code enter 'c'}. */
    private static final Pattern OPTION = Pattern.compile("(?m)(?<![\\w.,*'/-])" + KEY
            + "(?:\\h*[)\\]>.:=、-](?!\\d|[a-z]\\.)|\\h+(?:for|to|if|para)\\b|(?=\\p{IsHan})|\\h+(?=\\p{Lu}))"
            + "|(?i:enter|type|press|input|输入|选择?|按|or|[:=>])\\h*+(?!a \\w)" + KEY
            + "(?![\\w*]|\\h?[,-]?\\h?\\d)|[\"'“‘(\\[<]([\\w*-]{1,20})[\"'”’)\\]>]");

    /** A list with an option on each line leaves no doubt, whatever numbers the text round it has. */
    private static final Pattern LISTED =
            Pattern.compile("(?m)^[\\h(\\[*-]*+" + KEY + "\\h*+[)\\].:、](?!\\d|[a-z]\\.)");

    private static final Pattern ALTERNATIVES = Pattern.compile("\\b[\\w*]{1,12}(?:\\h*[/|]\\h*[\\w*]{1,12})+");
    private static final Pattern NO_SEARCH = Pattern.compile(
            "(?i)random|aleat|shuffle|scramble|exit|quit|sair|default|preset|predefined|example|help|play|随机|退出|默认|帮助");

    /** What to type, and the words that it is offered with. */
    record Option(String key, String label) {
        /** Tells whether it is unlikely to lead to a search from our board. */
        boolean isAside() {
            return NO_SEARCH.matcher(label).find();
        }
    }

    private Menu() {}

    /** Returns the options in the prompt's order, among them any of the program's keywords that it has. */
    static List<Option> in(String prompt, List<String> keywords) {
        SortedMap<Integer, String> keys = new TreeMap<>();
        LISTED.matcher(prompt).results().forEach(found -> keys.put(found.start(1), found.group(1)));
        if (keys.size() < 2) {
            addThoseInProse(prompt, keywords, keys);
        }
        Map<String, Option> options = new LinkedHashMap<>();
        keys.forEach((at, key) -> options.putIfAbsent(key, new Option(key, label(prompt, at, keys))));
        return options.values().stream().limit(MOST_OPTIONS).toList();
    }

    private static void addThoseInProse(String prompt, List<String> keywords, SortedMap<Integer, String> keys) {
        OPTION.matcher(prompt)
                .results()
                .forEach(found -> IntStream.rangeClosed(1, 3)
                        .filter(group -> found.group(group) != null)
                        .forEach(group -> keys.put(found.start(group), found.group(group))));
        ALTERNATIVES
                .matcher(prompt)
                .results()
                .forEach(found -> Pattern.compile("[\\w*]+")
                        .matcher(found.group())
                        .results()
                        .forEach(word -> keys.put(found.start() + word.start(), word.group())));
        for (String word : keywords) {
            Pattern.compile("(?<!\\w)" + Pattern.quote(word) + "(?!\\w)", Pattern.CASE_INSENSITIVE)
                    .matcher(prompt)
                    .results()
                    .filter(any -> word.length() > 1 || keys.values().stream().anyMatch(word::equalsIgnoreCase))
                    .limit(1)
                    .forEach(found ->
                            keys.merge(found.start(), word, (shown, own) -> keywords.contains(shown) ? shown : own));
        }
    }

    /** An option has its line, unless it shares that with others. Then it has the words up to the next. */
    private static String label(String prompt, int at, SortedMap<Integer, String> keys) {
        int start = prompt.lastIndexOf('\n', at) + 1;
        int end = (prompt + "\n").indexOf('\n', at);
        List<Integer> shortKeys = keys.subMap(start, end).keySet().stream()
                .filter(place -> place == at || requireNonNull(keys.get(place)).length() <= 2)
                .toList();
        int next = shortKeys.stream().filter(place -> place > at).findFirst().orElse(end);
        String label = shortKeys.size() == 1 && requireNonNull(keys.get(at)).length() <= 2
                ? prompt.substring(start, end)
                : prompt.substring(at > start && "([".indexOf(prompt.charAt(at - 1)) >= 0 ? at - 1 : at, next)
                        .split("[,;/|]", -1)[0];
        return Texts.clip(label.replaceFirst("[\\s\"'(\\[]+$", "").strip(), MOST_LABEL_CHARS);
    }
}
