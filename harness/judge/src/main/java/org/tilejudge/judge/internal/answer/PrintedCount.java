package org.tilejudge.judge.internal.answer;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.judge.run.Placeholders;

/** Finds a number of moves by the text round it, as in {@code Moves: <count>}. */
public final class PrintedCount {
    private static final String NUMBER = "(?<![\\d.-])(-?\\d{1,9})(?:\\.0)?(?!\\.?\\d)";
    private static final Pattern AMONG_TEXT = Pattern.compile("([^\\d\n]{0,60}?)" + NUMBER + "(?=([^\\d\n]{0,30}))");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final int MOST_LINES = 20;

    private PrintedCount() {}

    /** Returns the first number that stands as this line shows, so that a running count is never the last one. */
    static OptionalInt in(String text, String line) {
        int at = line.indexOf(Placeholders.COUNT);
        String before = at < 0 ? "" : line.substring(0, at);
        String after = at < 0 ? "" : line.substring(at + Placeholders.COUNT.length());
        Pattern pattern = Pattern.compile(
                before.isBlank() && after.isBlank()
                        ? "(?m)^\\h*+" + NUMBER + "\\h*+$"
                        : literal(before) + "\\s*+" + NUMBER + "\\h*+" + literal(after));
        return pattern.matcher(text)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .findFirst();
    }

    /** Returns the lines by which this count would be read from the text. An empty one is for a lone number. */
    public static List<String> linesFor(int count, String text) {
        Stream<String> labelled = AMONG_TEXT
                .matcher(text)
                .results()
                .filter(found -> Integer.parseInt(found.group(2)) == count)
                .map(found -> hasLetter(found.group(1))
                        ? found.group(1).stripLeading() + Placeholders.COUNT
                        : Placeholders.COUNT + found.group(3).stripTrailing())
                .filter(line -> hasLetter(line.replace(Placeholders.COUNT, "")));
        return Stream.concat(labelled.distinct().limit(MOST_LINES), Stream.of(""))
                .filter(line -> in(text, line).equals(OptionalInt.of(count)))
                .toList();
    }

    private static boolean hasLetter(String text) {
        return LETTER.matcher(text).find();
    }

    private static String literal(String text) {
        return Arrays.stream(AnswerReader.plain(text).strip().split("\\s+"))
                .map(Pattern::quote)
                .collect(joining("\\h*+"));
    }
}
