package org.tilejudge.lab.view;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.Size;
import org.tilejudge.lab.Comparison;
import org.tilejudge.message.Message;
import org.tilejudge.view.Csv;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/**
 * What {@code compare} found. JSON and CSV have the same columns.
 *
 * @param leftOut why some classes of a project have no rows
 */
public record ComparisonView(Comparison comparison, List<Message> leftOut) {

    /** Prints a table for each distance. */
    public void print(Screen screen) {
        screen.line(Message.of(
                "lab.compare.means", comparison.boards(), Layout.compact(comparison.goal()), comparison.seed()));
        for (int distance : comparison.distances()) {
            Table table = new Table(
                    Message.of("lab.column.distance", distance),
                    Message.of("lab.column.optimal"),
                    Message.of("lab.column.length"),
                    Message.of("lab.column.generated"),
                    Message.of("lab.column.expanded"),
                    Message.of("lab.column.steps"),
                    Message.of("lab.column.time"),
                    Message.of("lab.column.memory"));
            comparison.rows().stream().filter(row -> row.distance() == distance).forEach(row -> table.row(cells(row)));
            table.print(screen.line(""));
        }
        for (String solver : comparison.solvers()) {
            List<Comparison.Row> rows = comparison.rowsOf(solver);
            comparison
                    .firstFailure(solver)
                    .ifPresent(failure -> screen.line("").line(Screen.Tone.BAD, Failures.first(solver, failure)));
            int right = rows.stream()
                    .mapToInt(row -> row.boards() - row.wrongCount())
                    .sum();
            int longer =
                    right - rows.stream().mapToInt(Comparison.Row::optimalCount).sum();
            if (longer > 0) {
                screen.line("")
                        .line(
                                Screen.Tone.MIXED,
                                Message.of("lab.compare.longer", solver, longer, right, Figures.share(longer, right)));
            }
        }
        leftOut.forEach(reason -> screen.line("").block("", reason));
    }

    /** Writes the fields. */
    public void write(Json json) throws IOException {
        json.put("goal", Layout.compact(comparison.goal()))
                .put("seed", comparison.seed())
                .values("leftOut", leftOut)
                .objects("rows", comparison.rows(), (row, into) -> {
                    for (Map.Entry<String, @Nullable Object> column :
                            columns(row).entrySet()) {
                        into.put(column.getKey(), column.getValue());
                    }
                    into.object("failure", row.failure(), Failures::write);
                });
    }

    /** Returns a line for each solver and distance, under a heading. */
    public String csv() {
        List<Collection<?>> lines =
                new ArrayList<>(List.of(columns(comparison.rows().get(0)).keySet()));
        comparison.rows().forEach(row -> lines.add(columns(row).values()));
        return Csv.forExcel(lines);
    }

    /** Says on how many of a row's boards the solver was optimal, or why it had none. */
    public Message optimal(Comparison.Row row, Message count) {
        if (comparison.isUnwritten(row.solver())) {
            return Message.of("lab.compare.unwritten");
        }
        return row.boards() == 0 ? Message.of("lab.compare.not-run") : count;
    }

    private Object[] cells(Comparison.Row row) {
        Comparison.Means means = row.means();
        Message optimal = optimal(row, Message.verbatim(row.optimalCount() + "/" + row.boards()));
        if (means == null) {
            return new Object[] {row.solver(), optimal, "", "", "", "", "", ""};
        }
        return new Object[] {
            row.solver(),
            optimal,
            Figures.decimal(means.length(), 2),
            means.generated() == null ? "" : Figures.whole(means.generated()),
            means.expanded() == null ? "" : Figures.whole(means.expanded()),
            means.steps() == null ? "" : Figures.whole(means.steps()),
            Figures.decimal(Figures.millis(means.cpu()), 3) + " ms",
            means.memory() == null ? "" : Figures.liveMemory(means.memory())
        };
    }

    private static Map<String, @Nullable Object> columns(Comparison.Row row) {
        Optional<Comparison.Means> means = Optional.ofNullable(row.means());
        Map<String, @Nullable Object> columns = new LinkedHashMap<>();
        columns.put("solver", row.solver());
        columns.put("distance", row.distance());
        columns.put("boards", row.boards());
        columns.put("optimalCount", row.optimalCount());
        columns.put("wrongCount", row.wrongCount());
        columns.put("length", means.map(Comparison.Means::length).orElse(null));
        columns.put("generated", means.map(Comparison.Means::generated).orElse(null));
        columns.put("expanded", means.map(Comparison.Means::expanded).orElse(null));
        columns.put("steps", means.map(Comparison.Means::steps).orElse(null));
        columns.put("cpuMillis", means.map(found -> Figures.millis(found.cpu())).orElse(null));
        columns.put(
                "memoryBytes",
                means.map(Comparison.Means::memory).map(Size::bytes).orElse(null));
        return columns;
    }
}
