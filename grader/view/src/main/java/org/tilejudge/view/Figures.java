package org.tilejudge.view;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** Numbers as reports write them, the same in every locale. */
public final class Figures {

    private Figures() {}

    /** Writes a score to three places, rounded down so that only a full one shows as 1. */
    public static String score(double score) {
        return BigDecimal.valueOf(score)
                .setScale(9, RoundingMode.HALF_UP)
                .setScale(3, RoundingMode.DOWN)
                .toPlainString();
    }

    /** Writes a number to this many places. */
    public static String decimal(double number, int places) {
        return BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    /** Writes {@code 181,440}. */
    public static String whole(Number number) {
        return String.format(Locale.ROOT, "%,d", Math.round(number.doubleValue()));
    }

    /** Writes {@code 47.40%}, rounded so that only all is 100% and only none is 0%. */
    public static String share(long part, long all) {
        double percent = 100.0 * part / all;
        return decimal(part == 0 || part == all ? percent : Math.max(0.01, Math.min(99.99, percent)), 2) + "%";
    }

    /** Writes a share from 0 to 1 as {@code 47%}, rounded down. */
    public static String percent(double share) {
        return (int) (100 * share + 1e-4) + "%";
    }

    /** Returns a time in milliseconds, with their fraction. */
    public static double millis(Duration time) {
        return time.toNanos() / 1e6;
    }

    /** Writes a time as a number of seconds, such as {@code 3} or {@code 0.25}. */
    public static String seconds(Duration time) {
        return Texts.inSeconds(time).toPlainString();
    }

    /** Writes {@code 12 ms}. */
    public static String time(Duration time) {
        return time.toMillis() + " ms";
    }

    /** Writes {@code 0.18 MiB}, for a figure that has no garbage in it. */
    public static String liveMemory(Size size) {
        return decimal(size.inMib(), 2) + " MiB";
    }

    /** Writes a test's memory with the warning that it needs, where there is no table to put a note under. */
    public static Message estimatedMemory(Size size) {
        return Message.of("view.memory.estimate", memory(size));
    }

    /** Writes {@code 1.5 MiB}. */
    public static String memory(Size size) {
        return decimal(size.inMib(), 1) + " MiB";
    }
}
