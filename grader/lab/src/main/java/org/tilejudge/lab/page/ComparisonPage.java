package org.tilejudge.lab.page;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.lab.Comparison;
import org.tilejudge.message.Language;
import org.tilejudge.view.Screen;

/** A page of plots and figures that sets solvers side by side. */
public record ComparisonPage(Comparison comparison) {

    /** One solver over all distances. */
    record SolverSummary(
            String solver,
            int boards,
            int optimal,
            int wrong,
            @Nullable BoardFailure firstFailure) {
        int longer() {
            return boards - optimal - wrong;
        }
    }

    /** Returns the whole file. */
    public String html(Language language) {
        return LabPages.TEMPLATES.render("comparison", this, language);
    }

    List<Plot> plots() {
        return Arrays.stream(PlotMetric.values())
                .map(metric -> new Plot(comparison, metric))
                .toList();
    }

    List<SolverSummary> summaries() {
        return comparison.solvers().stream().map(this::summary).toList();
    }

    List<Comparison.Row> rowsAt(int distance) {
        return comparison.rows().stream()
                .filter(row -> row.distance() == distance)
                .toList();
    }

    private SolverSummary summary(String solver) {
        List<Comparison.Row> rows = comparison.rows().stream()
                .filter(row -> row.solver().equals(solver))
                .toList();
        return new SolverSummary(
                Screen.harmless(solver),
                rows.stream().mapToInt(Comparison.Row::boards).sum(),
                rows.stream().mapToInt(Comparison.Row::optimalCount).sum(),
                rows.stream().mapToInt(Comparison.Row::wrongCount).sum(),
                rows.stream()
                        .map(Comparison.Row::failure)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null));
    }
}
