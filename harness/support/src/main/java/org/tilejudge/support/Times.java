package org.tilejudge.support;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Dates and times as people and spreadsheets write them. All are in the course's own time zone. */
public final class Times {
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)(?:[T\\s-]+(\\d\\d?)[:-](\\d\\d)(?:[:-](\\d\\d))?)?");

    private Times() {}

    /** Reads {@code 2027-01-15 23:59} or {@code 2027/1/15 9:30:05}. A date alone stands for the end of that day. */
    public static LocalDateTime parse(String text) {
        Matcher time = YEAR_FIRST.matcher(text.strip());
        if (!time.matches()) {
            throw new InputException(Message.of("support.time.form", Texts.clip(text)));
        }
        IntUnaryOperator field = group -> Integer.parseInt(requireNonNullElse(time.group(group), "0"));
        try {
            LocalDate day = LocalDate.of(field.applyAsInt(1), field.applyAsInt(2), field.applyAsInt(3));
            return time.group(4) == null
                    ? day.atTime(23, 59)
                    : day.atTime(field.applyAsInt(4), field.applyAsInt(5), field.applyAsInt(6));
        } catch (DateTimeException e) {
            throw new InputException(Message.of("support.time.impossible", text.strip()), e);
        }
    }
}
