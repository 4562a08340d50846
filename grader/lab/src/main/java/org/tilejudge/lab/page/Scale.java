package org.tilejudge.lab.page;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An axis for figures that are not negative. Its ticks are evenly spaced.
 *
 * @param ticks rising, at least two; a logarithmic scale that must show 0 gives it a tick of its own
 */
record Scale(List<Double> ticks, boolean logarithmic) {

    private static final int MOST_LINEAR_STEPS = 6;
    private static final int MOST_LOG_STEPS = 9;

    /** Beyond this ratio of greatest to least, a linear scale flattens the least. */
    private static final int WIDE = 50;

    /** More leading zeros would not fit beside the axis. */
    private static final int LEAST_PLAIN_POWER = -3;

    private static final List<String> PREFIXES = List.of("", "k", "M", "G", "T", "P", "E");

    /** Returns a logarithmic scale if the figures need one, and else a linear one. */
    static Scale fitting(List<Double> figures) {
        DoubleSummaryStatistics positive = figures.stream()
                .mapToDouble(figure -> figure)
                .filter(figure -> figure > 0)
                .summaryStatistics();
        if (positive.getCount() == 0 || positive.getMax() < WIDE * positive.getMin()) {
            return linear(positive.getMax());
        }
        int low = (int) Math.floor(Math.log10(positive.getMin()));
        int high = (int) Math.ceil(Math.log10(positive.getMax()));
        int stride = (high - low + MOST_LOG_STEPS - 1) / MOST_LOG_STEPS;
        List<Double> ticks = new ArrayList<>(positive.getCount() < figures.size() ? List.of(0.0) : List.of());
        for (int power = low; power < high + stride; power += stride) {
            ticks.add(Math.pow(10, power));
        }
        return new Scale(ticks, true);
    }

    /** Returns a scale from 0 to a round figure no less than {@code most}. */
    static Scale linear(double most) {
        double top = most > 0 ? most : 1;
        double step = roundStep(top / MOST_LINEAR_STEPS);
        int steps = (int) Math.ceil(top / step - 1e-9);
        return new Scale(
                IntStream.rangeClosed(0, steps).mapToObj(tick -> tick * step).toList(), false);
    }

    /** Returns the least of 1, 2 or 5 times a power of ten that reaches {@code least}. */
    static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power
                * IntStream.of(1, 2, 5)
                        .filter(factor -> factor * power >= least)
                        .findFirst()
                        .orElse(10);
    }

    /** Writes a figure to three digits: {@code 2.5e-6}, {@code 0.05}, {@code 120}, {@code 1.25M}. */
    static String label(double figure) {
        BigDecimal rounded = BigDecimal.valueOf(figure).round(new MathContext(3));
        int power = rounded.precision() - rounded.scale() - 1;
        if (power < LEAST_PLAIN_POWER) {
            return rounded.movePointLeft(power).stripTrailingZeros().toPlainString() + "e" + power;
        }
        int thousands = Math.max(0, power / 3);
        return rounded.movePointLeft(3 * thousands).stripTrailingZeros().toPlainString() + PREFIXES.get(thousands);
    }

    /** Returns how far along the axis a figure lies, from 0 to 1. */
    double share(double figure) {
        int steps = ticks.size() - 1;
        double top = ticks.get(steps);
        if (!logarithmic) {
            return figure / top;
        }
        return figure <= 0 ? 0 : 1 - Math.log(top / figure) / Math.log(top / ticks.get(steps - 1)) / steps;
    }
}
