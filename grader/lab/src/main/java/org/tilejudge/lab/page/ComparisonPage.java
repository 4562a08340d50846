package org.tilejudge.lab.page;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.lab.Comparison;
import org.tilejudge.lab.CourseReport;
import org.tilejudge.lab.view.ComparisonView;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Screen;

/**
 * A page of plots and figures that sets solvers side by side.
 *
 * @param notes what was left out
 * @param report what it also shows as the page of a report
 */
public record ComparisonPage(
        Comparison comparison,
        List<Message> notes,
        @Nullable CourseReport report) {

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

    /** Makes a page of the comparison alone. */
    public ComparisonPage(Comparison comparison, List<Message> notes) {
        this(comparison, notes, null);
    }

    /** Returns the whole file. */
    public String html(Language language) {
        return LabPages.TEMPLATES.render("comparison", this, language);
    }

    /** A compiler's errors keep their lines. */
    static String shown(Message note, Language language) {
        return note.in(language).lines().map(Screen::harmless).collect(joining("\n"));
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

    Message optimal(Comparison.Row row) {
        return new ComparisonView(comparison, notes)
                .optimal(
                        row,
                        Message.of(
                                "lab.figures.part-of", Figures.whole(row.optimalCount()), Figures.whole(row.boards())));
    }

    private SolverSummary summary(String solver) {
        List<Comparison.Row> rows = comparison.isUnwritten(solver) ? List.of() : comparison.rowsOf(solver);
        return new SolverSummary(
                Screen.harmless(solver),
                rows.stream().mapToInt(Comparison.Row::boards).sum(),
                rows.stream().mapToInt(Comparison.Row::optimalCount).sum(),
                rows.stream().mapToInt(Comparison.Row::wrongCount).sum(),
                comparison.firstFailure(solver).orElse(null));
    }
}
