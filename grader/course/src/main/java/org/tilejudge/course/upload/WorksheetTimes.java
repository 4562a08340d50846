package org.tilejudge.course.upload;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads times as Moodle writes them for a reader of any language, such as {@code Monday, 18 January 2027, 9:59 AM},
 * {@code Montag, 18. Januar 2027, 09:59} or {@code 2027年01月18日 星期一 09:59}. Months have the names that the JDK knows.
 */
final class WorksheetTimes {
    private static final Pattern CLOCK =
            Pattern.compile("(?<!\\d)(\\d\\d?)[:h](\\d\\d)(?::\\d\\d)?(?: ?([ap])\\.? ?m\\b)?");
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)\\d{4}(?!\\d)");
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}]+|[年日]");
    private static final Pattern MORNING = Pattern.compile("上午|午前|오전");
    private static final Pattern AFTERNOON = Pattern.compile("下午|午後|오후");
    private static final Map<String, List<MonthName>> ENGLISH =
            monthNames(Stream.of(Locale.ENGLISH), TextStyle.FULL, TextStyle.SHORT);

    private record MonthName(Month month, Locale language) {}

    /** Loading these takes a second, so it waits until a month isn't English. */
    private static final class OtherLanguages {
        static final Map<String, List<MonthName>> MONTHS = monthNames(
                Arrays.stream(Locale.getAvailableLocales())
                        .filter(locale -> locale.getCountry().isEmpty()
                                || locale.getCountry().equals("AT")),
                TextStyle.FULL,
                TextStyle.FULL_STANDALONE);
    }

    private WorksheetTimes() {}

    /** Tells whether text has a year and more than one other number, whether or not it can be read. */
    static boolean isOne(String text) {
        return YEAR.matcher(text).find() && DIGITS.matcher(text).results().count() > 2;
    }

    /** Returns the time in some text, unless it has none or could stand for two. */
    static Optional<LocalDateTime> in(String written) {
        String text = plain(written);
        Matcher clock = CLOCK.matcher(text);
        if (!clock.find()) {
            return Optional.empty();
        }
        int hour = Integer.parseInt(clock.group(1));
        if ("p".equals(clock.group(3)) || AFTERNOON.matcher(text).find()) {
            hour = hour % 12 + 12;
        } else if ("a".equals(clock.group(3)) || MORNING.matcher(text).find()) {
            hour = hour % 12;
        }
        try {
            LocalTime time = LocalTime.of(hour, Integer.parseInt(clock.group(2)));
            return date(clock.replaceFirst(" ")).map(time::atDate);
        } catch (DateTimeException | NumberFormatException impossible) {
            return Optional.empty();
        }
    }

    private static Optional<LocalDate> date(String text) {
        int[] numbers = DIGITS.matcher(text)
                .results()
                .mapToInt(digits -> Integer.parseInt(digits.group()))
                .toArray();
        // With the year last, 1/2/2027 is either of two days.
        if (numbers.length == 3 && numbers[0] > 1000) {
            return Optional.of(LocalDate.of(numbers[0], numbers[1], numbers[2]));
        }
        Arrays.sort(numbers);
        if (numbers.length != 2 || numbers[1] < 1000) {
            return Optional.empty();
        }
        List<MonthName> names = namesIn(text, ENGLISH);
        names = names.isEmpty() ? namesIn(text, OtherLanguages.MONTHS) : names;
        Function<MonthName, LocalDate> date = name -> LocalDate.of(numbers[1], name.month, numbers[0]);
        // Listopad is October in Croatian and November in Czech, and then the weekday tells which.
        boolean clear = names.stream().map(MonthName::month).distinct().count() == 1;
        List<LocalDate> dates = names.stream()
                .filter(name -> clear
                        || text.contains(
                                plain(date.apply(name).getDayOfWeek().getDisplayName(TextStyle.FULL, name.language))))
                .map(date)
                .distinct()
                .toList();
        return dates.size() == 1 ? Optional.of(dates.get(0)) : Optional.empty();
    }

    private static List<MonthName> namesIn(String text, Map<String, List<MonthName>> known) {
        return BETWEEN_WORDS
                .splitAsStream(text)
                .flatMap(word -> known.getOrDefault(word, List.of()).stream())
                .toList();
    }

    private static Map<String, List<MonthName>> monthNames(Stream<Locale> languages, TextStyle... styles) {
        Map<String, List<MonthName>> names = new HashMap<>();
        languages.forEach(language -> {
            for (Month month : Month.values()) {
                for (TextStyle style : styles) {
                    names.computeIfAbsent(plain(month.getDisplayName(style, language)), first -> new ArrayList<>())
                            .add(new MonthName(month, language));
                }
            }
        });
        return names;
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }
}
