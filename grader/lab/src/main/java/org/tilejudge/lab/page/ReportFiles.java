package org.tilejudge.lab.page;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.tilejudge.lab.Comparison;
import org.tilejudge.lab.CourseReport;
import org.tilejudge.lab.Solution;
import org.tilejudge.lab.view.ComparisonView;
import org.tilejudge.message.Language;

/** The files of a course report: one page with everything, the table as CSV, and each picture by itself. */
public final class ReportFiles {
    /** The page's name. */
    public static final String PAGE = "report.html";

    private static final String TABLE = "figures.csv";
    private static final Pattern TREE = Pattern.compile("tree-\\d+-[\\w+-]*\\.svg");
    private static final int MOST_NAME_CHARS = 40;

    private ReportFiles() {}

    /** Returns their texts by their names. */
    public static Map<String, String> of(ComparisonView view, CourseReport report, Language language) {
        Comparison comparison = view.comparison();
        ComparisonPage page = new ComparisonPage(comparison, view.leftOut(), report);
        Map<String, String> files = new TreeMap<>();
        files.put(PAGE, page.html(language));
        files.put(TABLE, view.csv());
        for (Plot plot : page.plots()) {
            files.put(plot.metric().fileName(), picture("plot", Map.of("lang", language, "plot", plot)));
        }
        for (Solution search : report.searches()) {
            TreeDrawing.of(search, language)
                    .ifPresent(tree -> files.put(
                            treeName(comparison, search),
                            picture("treePicture", Map.of("lang", language, "tree", tree))));
        }
        return files;
    }

    /** Tells whether a report could have a file of this name. */
    public static boolean mayInclude(String name) {
        return name.equals(PAGE)
                || name.equals(TABLE)
                || TREE.matcher(name).matches()
                || Arrays.stream(PlotMetric.values())
                        .anyMatch(metric -> metric.fileName().equals(name));
    }

    /** The number keeps apart solvers whose names differ only in what a file's name can't have everywhere. */
    static String treeName(Comparison comparison, Solution search) {
        String plain = search.solver().replaceAll("[^\\w+]+", "-");
        return "tree-" + (comparison.solvers().indexOf(search.solver()) + 1) + "-"
                + plain.substring(0, Math.min(MOST_NAME_CHARS, plain.length())) + ".svg";
    }

    private static String picture(String template, Map<String, Object> parameters) {
        return LabPages.TEMPLATES.render(template, parameters).strip() + "\n";
    }
}
