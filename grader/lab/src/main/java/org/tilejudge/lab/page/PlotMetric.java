package org.tilejudge.lab.page;

import java.util.Optional;
import org.tilejudge.judge.Size;
import org.tilejudge.lab.Comparison;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Figures;

/** What a plot shows. */
enum PlotMetric {
    LENGTH("solution-length.svg"),
    OPTIMAL("optimal-answers.svg"),
    GENERATED("nodes-generated.svg"),
    EXPANDED("nodes-expanded.svg"),
    STEPS("steps.svg"),
    TIME("processor-time.svg"),
    MEMORY("memory.svg");

    private final String fileName;

    PlotMetric(String fileName) {
        this.fileName = fileName;
    }

    Message title() {
        return Message.of("lab.metric." + Texts.word(this));
    }

    Message unit() {
        return Message.of("lab.unit." + Texts.word(this));
    }

    String fileName() {
        return fileName;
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
            case MEMORY -> means.map(Comparison.Means::memory).map(Size::inMib);
        };
    }
}
