package org.tilejudge.exercise;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.stream.Stream;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** Marks, in hundredths, so that sums are exact. */
public record Points(long hundredths) implements Comparable<Points> {
    /** No points. */
    public static final Points ZERO = new Points(0);

    /** What a problem is worth where it stands alone. */
    public static final Points HUNDRED = new Points(100 * 100);

    /** Reads {@code 8}, {@code 8.5} or {@code 8,5}. */
    public static Points parse(String text) {
        String number = Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
        boolean isNumber = number.matches("\\d{1,6}(,\\d{1,2}|\\.\\d{1,20})?([eE][-+]?0?\\d)?");
        BigDecimal hundredths = new BigDecimal(isNumber ? number.replace(',', '.') : "0").movePointRight(2);
        if (!isNumber || hundredths.stripTrailingZeros().scale() > 0) {
            throw new InputException(Message.of("exercise.points.form", Texts.clip(text)));
        }
        return new Points(hundredths.longValueExact());
    }

    /** Reads points that are given or, with a minus sign, taken. */
    public static Points parseSigned(String text) {
        String number = Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
        Points size = parse(number.replaceFirst("^[-+−]\\s*(?=\\d)", ""));
        return number.matches("[-−].*") ? ZERO.minus(size) : size;
    }

    /** Adds points up. */
    public static Points sum(Stream<Points> all) {
        return new Points(all.mapToLong(Points::hundredths).sum());
    }

    /** Returns a share of these, to the nearest hundredth. */
    public Points times(double share) {
        // A half that floating point has left just short still rounds up.
        return new Points(Math.round(hundredths * share + 1e-7));
    }

    /** Returns the difference, which may be negative. */
    public Points minus(Points other) {
        return new Points(hundredths - other.hundredths);
    }

    /** Returns these, if they are no more than the most that can be had. */
    public Points within(Points most) {
        if (hundredths < 0) {
            throw new InputException(Message.of("exercise.points.form", this));
        }
        if (compareTo(most) > 0) {
            throw new InputException(Message.of("exercise.points.too-many", this, most));
        }
        return this;
    }

    /** Returns these, if they give or take no more than the most that can be had. */
    public Points withinEitherWay(Points most) {
        new Points(Math.abs(hundredths)).within(most);
        return this;
    }

    /** Returns the number, for JSON and spreadsheets. */
    public double value() {
        return hundredths / 100.0;
    }

    @Override
    public int compareTo(Points other) {
        return Long.compare(hundredths, other.hundredths);
    }

    /** Writes a change, as {@code +8} or {@code -8}. */
    public String signed() {
        return (hundredths < 0 ? "" : "+") + this;
    }

    /** Writes {@code 8} or {@code 8.5}. */
    @Override
    public String toString() {
        return BigDecimal.valueOf(hundredths, 2).stripTrailingZeros().toPlainString();
    }
}
