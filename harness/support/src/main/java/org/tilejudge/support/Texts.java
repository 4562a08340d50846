package org.tilejudge.support;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Text as people save it, and as messages quote it. */
public final class Texts {

    private static final int MOST_QUOTED_CHARS = 80;

    private Texts() {}

    /** Reads text in the encoding that its byte-order mark names, or else in {@code encoding}. */
    public static Reader reader(InputStream bytes, Charset encoding) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(in, in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : encoding);
    }

    /** Decodes as {@link #reader} does. */
    public static String decode(byte[] bytes, Charset encoding) {
        try {
            return IOUtils.toString(reader(new ByteArrayInputStream(bytes), encoding));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Cuts text to what fits in a message. */
    public static String clip(String text) {
        return clip(text, MOST_QUOTED_CHARS);
    }

    /** Cuts text to this many characters and an ellipsis. */
    public static String clip(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most)) + "...";
    }

    /** Writes {@code 3 s} or {@code 0.25 s}. */
    public static String seconds(Duration time) {
        return inSeconds(time).toPlainString() + " s";
    }

    /** Returns a time in seconds, to the millisecond and without trailing zeros. */
    public static BigDecimal inSeconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros();
    }

    /** Writes a constant as files, flags and JSON do: {@code START_AND_GOAL} is {@code start-and-goal}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the constant that a {@link #word} stands for, where "choice" says well enough what is wanted. */
    public static <E extends Enum<E>> E choice(String word, E[] constants) {
        return constant(Message.of("support.kind.choice"), word, constants);
    }

    /** Returns the constant that a {@link #word} stands for. */
    public static <E extends Enum<E>> E constant(Message kind, String word, E[] constants) {
        List<String> words = Arrays.stream(constants).map(Texts::word).toList();
        int index = words.indexOf(word.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw InputErrors.unknown(kind, word, words);
        }
        return constants[index];
    }

    /** Reads a whole number. */
    public static int integer(String text) {
        try {
            return Integer.parseInt(text.strip());
        } catch (NumberFormatException e) {
            throw new InputException(Message.of("support.number.whole", clip(text)), e);
        }
    }

    /** Reads a whole number within a range. */
    public static int integer(String text, int least, int most) {
        int number = integer(text);
        if (number < least || number > most) {
            throw new InputException(Message.of("support.number.range", least, most));
        }
        return number;
    }

    /** Reads a large whole number, which may be grouped as in 1,000,000 or 1_000_000, or written as 5e6. */
    public static long large(String text) {
        String digits = text.strip().matches("\\d{1,3}([,_]\\d{3})+") ? text.replaceAll("[,_]", "") : text;
        try {
            return new BigDecimal(digits.strip()).longValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new InputException(Message.of("support.number.large", clip(text)), e);
        }
    }

    /** Reads a number that may have a fraction. */
    public static double decimal(String text) {
        try {
            return new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new InputException(Message.of("support.number.decimal", clip(text)), e);
        }
    }

    /** Reads a number of seconds. */
    public static Duration duration(String seconds) {
        return Duration.ofMillis(Math.round(decimal(seconds) * 1000));
    }
}
