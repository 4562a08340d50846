package org.tilejudge.lab.page;

import java.util.Locale;
import java.util.Optional;
import org.tilejudge.lab.Comparison;
import org.tilejudge.view.Figures;

/** What a plot shows. */
enum PlotMetric {
    LENGTH("Solution length", "mean moves"),
    OPTIMAL("Optimal answers", "% of boards"),
    GENERATED("Nodes generated", "mean nodes"),
    EXPANDED("Nodes expanded", "mean nodes"),
    STEPS("Steps", "mean bytecode instructions"),
    TIME("Processor time", "mean ms"),
    MEMORY("Memory", "MiB");

    private final String title;
    private final String unit;

    PlotMetric(String title, String unit) {
        this.title = title;
        this.unit = unit;
    }

    String title() {
        return title;
    }

    String unit() {
        return unit;
    }

    String fileName() {
        return title.toLowerCase(Locale.ROOT).replace(' ', '-') + ".svg";
    }

    /** Returns a row's figure, if it has one. */
    Optional<Double> of(Comparison.Row row) {
        Optional<Comparison.Means> means = Optional.ofNullable(row.means());
        return switch (this) {
            case LENGTH -> means.map(Comparison.Means::length);
            case OPTIMAL ->
                row.boards() == 0 ? Optional.empty() : Optional.of(100.0 * row.optimalCount() / row.boards());
            case GENERATED -> means.map(Comparison.Means::generated);
            case EXPANDED -> means.map(Comparison.Means::expanded);
            case STEPS -> means.map(Comparison.Means::steps);
            case TIME -> means.map(found -> Figures.millis(found.cpu()));
            case MEMORY -> means.map(found -> found.memory().inMib());
        };
    }
}
