package org.tilejudge.lab.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilejudge.lab.Comparison;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.view.Screen;

/** One measure by distance, in the units of an SVG. At a single distance the solvers stand side by side instead. */
final class Plot {

    /** Narrow, so that the text can be read on a phone or in one column of a report. */
    static final int WIDTH = 400;

    static final int LEFT = 58;
    static final int RIGHT = WIDTH - 12;
    static final int TOP = 46;
    static final int BOTTOM = 256;
    static final int LEGEND_TOP = BOTTOM + 58;

    private static final int INSET = 12;
    private static final int MOST_DISTANCE_TICKS = 11;

    /** Paths up to this many times the optimum fit a linear scale, on which the optimum is a straight line. */
    private static final int LONG_PATH = 10;

    private static final double LEAST_MEMORY_SCALE_MIB = 0.25;

    private final Comparison comparison;
    private final PlotMetric metric;
    private final List<Integer> distances;
    private final List<String> solvers;
    private final Scale scale;

    record Point(int distance, double figure, double x, double y) {}

    /** A solver's points, and the SVG path through them, which breaks where a distance has no figure. */
    record Series(String solver, LineStyle style, List<Point> points, String line) {}

    Plot(Comparison comparison, PlotMetric metric) {
        this.comparison = comparison;
        this.metric = metric;
        distances = comparison.distances();
        solvers = comparison.solvers();
        List<Double> figures = new ArrayList<>();
        comparison.rows().forEach(row -> metric.of(row).ifPresent(figures::add));
        scale = switch (metric) {
            case OPTIMAL -> Scale.linear(100);
            case LENGTH -> lengthScale(figures, distances);
            // A logarithmic scale would stretch differences that are finer than the measurement.
            case MEMORY -> Scale.linear(figures.stream().reduce(LEAST_MEMORY_SCALE_MIB, Math::max));
            default -> Scale.fitting(figures);
        };
    }

    PlotMetric metric() {
        return metric;
    }

    Scale scale() {
        return scale;
    }

    boolean isSideBySide() {
        return distances.size() == 1;
    }

    /** Returns the series of the solvers that have any figure. */
    List<Series> series() {
        return IntStream.range(0, solvers.size())
                .mapToObj(this::seriesOf)
                .filter(series -> !series.points().isEmpty())
                .toList();
    }

    /** Returns the legend: an entry for each series, and then one for the optimum if that is drawn. */
    Legend legend(Language language) {
        List<String> names =
                new ArrayList<>(series().stream().map(Series::solver).toList());
        if (metric == PlotMetric.LENGTH) {
            names.add(language.text("lab.plot.optimum"));
        }
        return new Legend(names);
    }

    /** Returns the SVG path of the shortest lengths. */
    String optimum() {
        if (isSideBySide()) {
            return "M" + LEFT + " " + y(distances.get(0)) + "H" + RIGHT;
        }
        return distances.stream()
                .map(distance -> x(distance) + " " + y(distance))
                .collect(Collectors.joining("L", "M", ""));
    }

    /** Names the solvers that have no figure here, or returns nothing. */
    String absent() {
        return IntStream.range(0, solvers.size())
                .mapToObj(this::seriesOf)
                .filter(series -> series.points().isEmpty())
                .map(Series::solver)
                .collect(Collectors.joining(", "));
    }

    /** Names each group of solvers whose lines are the same, and so hide each other. */
    List<String> coinciding() {
        Map<String, List<String>> byLine = series().stream()
                .collect(Collectors.groupingBy(
                        Series::line, LinkedHashMap::new, Collectors.mapping(Series::solver, Collectors.toList())));
        return byLine.values().stream()
                .filter(names -> names.size() > 1)
                .map(names -> String.join(", ", names))
                .toList();
    }

    Message distanceLabel() {
        return isSideBySide() ? Message.of("lab.plot.one-distance", distances.get(0)) : Message.of("lab.plot.distance");
    }

    /** Returns the distances that were run if their labels have room, and else round ones. */
    List<Integer> distanceTicks() {
        if (isSideBySide()) {
            return List.of();
        }
        int first = distances.get(0);
        int last = distances.get(distances.size() - 1);
        double room = (double) (last - first) / MOST_DISTANCE_TICKS;
        if (IntStream.range(1, distances.size()).allMatch(i -> distances.get(i) - distances.get(i - 1) >= room)) {
            return distances;
        }
        int step = (int) Scale.roundStep(room);
        return IntStream.rangeClosed(first, last)
                .filter(distance -> distance % step == 0)
                .boxed()
                .toList();
    }

    double x(int distance) {
        int first = distances.get(0);
        double share = (double) (distance - first) / (distances.get(distances.size() - 1) - first);
        return tenths(LEFT + INSET + share * (RIGHT - LEFT - 2 * INSET));
    }

    double y(double figure) {
        return tenths(BOTTOM - scale.share(figure) * (BOTTOM - TOP));
    }

    private Series seriesOf(int number) {
        String solver = solvers.get(number);
        List<Point> points = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        boolean joined = false;
        for (Comparison.Row row :
                comparison.isUnwritten(solver) ? List.<Comparison.Row>of() : comparison.rowsOf(solver)) {
            Optional<Double> figure = metric.of(row);
            if (figure.isPresent()) {
                double x = isSideBySide()
                        ? tenths(LEFT + (number + 0.5) * (RIGHT - LEFT) / solvers.size())
                        : x(row.distance());
                Point point = new Point(row.distance(), figure.get(), x, y(figure.get()));
                points.add(point);
                line.append(joined ? 'L' : 'M').append(point.x()).append(' ').append(point.y());
            }
            joined = figure.isPresent();
        }
        return new Series(
                Screen.harmless(solver),
                new LineStyle(number),
                points,
                isSideBySide() ? line + "V" + BOTTOM : line.toString());
    }

    private static Scale lengthScale(List<Double> lengths, List<Integer> distances) {
        List<Double> all = new ArrayList<>(lengths);
        distances.forEach(distance -> all.add((double) distance));
        double longest = Collections.max(all);
        return longest > LONG_PATH * Collections.max(distances) ? Scale.fitting(all) : Scale.linear(longest);
    }

    private static double tenths(double coordinate) {
        return Math.round(coordinate * 10) / 10.0;
    }
}
