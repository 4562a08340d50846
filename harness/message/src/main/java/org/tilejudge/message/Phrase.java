package org.tilejudge.message;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Text with numbered gaps. <code>{0}</code> is copied as it is, <code>{#0}</code> is a number, and <code>{*0}</code> is
 * more text of ours, which is translated too. {@code (s)} is the plural ending of the value before it.
 */
final class Phrase {
    private static final Pattern GAP = Pattern.compile("\\{([#*]?)(\\d)}|\\(s\\)");

    private static final int MOST_GAPS = 10;
    private static final int LEAST_WEIGHT = 8;

    private final Pattern pattern;
    private final List<String> words;
    private final List<Gap> gaps = new ArrayList<>();

    /** A value in quotation marks may hold anything, and others nothing that ends their clause. */
    private record Gap(int number, String kind, boolean quoted) {
        boolean takes(String value) {
            boolean endsClause = value.contains("; ")
                    || value.contains(". ")
                    || value.contains("\n")
                    || value.contains("  ")
                    || (value.endsWith(".") && !value.endsWith("..."));
            return quoted || !(endsClause || (kind.isEmpty() && value.contains(": ")));
        }
    }

    Phrase(String english) {
        words = List.of(GAP.split(english, -1));
        StringBuilder regex = new StringBuilder(Pattern.quote(words.get(0)));
        int next = 1;
        for (MatchResult gap : GAP.matcher(english).results().toList()) {
            String word = Pattern.quote(words.get(next++));
            if (gap.group(2) == null) {
                regex.append("s?").append(word);
                continue;
            }
            gaps.add(new Gap(
                    Integer.parseInt(gap.group(2)),
                    gap.group(1),
                    english.substring(0, gap.start()).matches("(?s).*['\"]")));
            String value = gap.group(1).equals("#") ? "(-?\\d(?:[\\d,.]*\\d)?)" : "(.*?)";
            // A gap ends at the first place where it can, so no text makes the matcher backtrack.
            regex.append(next < words.size() ? "(?>" + value + word + ")" : value + word);
        }
        pattern = Pattern.compile(regex.toString());
    }

    static String fill(String phrase, List<String> values, UnaryOperator<String> translator) {
        String[] last = {""};
        return GAP.matcher(phrase).replaceAll(gap -> {
            if (gap.group(2) == null) {
                return last[0].equals("1") ? "" : "s";
            }
            last[0] = values.get(Integer.parseInt(gap.group(2)));
            return Matcher.quoteReplacement(gap.group(1).equals("*") ? translator.apply(last[0]) : last[0]);
        });
    }

    /** Returns how much of it is fixed. Of two phrases that fit, the one with more is meant. */
    int weight() {
        return words.stream().mapToInt(String::length).sum();
    }

    /** Tells whether it has enough words of its own to be recognised, as <code>{0} and {1}</code> hasn't. */
    boolean isDistinctive() {
        boolean openEnded =
                words.get(0).isEmpty() && words.get(words.size() - 1).isEmpty();
        return weight() >= LEAST_WEIGHT || !openEnded || gaps.stream().allMatch(gap -> gap.kind.equals("#"));
    }

    /** Returns the values that make this phrase the text, by the numbers of their gaps. */
    Optional<List<String>> valuesIn(String text) {
        Matcher matcher = pattern.matcher(text);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        String[] values = new String[MOST_GAPS];
        for (int index = 0; index < gaps.size(); index++) {
            String value = matcher.group(index + 1);
            if (!gaps.get(index).takes(value)) {
                return Optional.empty();
            }
            values[gaps.get(index).number] = value;
        }
        return Optional.of(Arrays.asList(values));
    }
}
