package org.tilejudge.lab.view;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Layout;
import org.tilejudge.lab.Certificate;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;

/** What {@code certify} found. */
public record CertificateView(Certificate certificate) {

    private static final int MOST_BARS = 20;
    private static final int BAR_WIDTH = 40;

    /** Prints it for a person. */
    public void print(Screen screen) {
        int boards = certificate.boards();
        String tried = boards == certificate.solvable()
                ? "all " + Figures.whole(boards)
                : Figures.whole(boards) + " of the " + Figures.whole(certificate.solvable());
        screen.add(Screen.Tone.STRONG, certificate.solver())
                .line(" on " + tried + " boards that reach " + Layout.compact(certificate.goal()) + ", and "
                        + certificate.unreachableBoards() + " that don't")
                .line("");
        if (certificate.worst() != null) {
            histogram(screen);
        }
        detour("Smallest board with a longer path: ", certificate.smallestLonger(), screen);
        detour("Worst board: ", certificate.worst(), screen);
        if (certificate.smallestLost() != null) {
            screen.line("Smallest board that fails: " + Failures.describe(certificate.smallestLost()));
        }
        Screen.Tone unlessWrong = certificate.optimalCount() == boards ? Screen.Tone.GOOD : Screen.Tone.MIXED;
        screen.line(certificate.wrongCount() > 0 ? Screen.Tone.BAD : unlessWrong, summary());
    }

    /** Writes the fields. */
    public void write(Json json) throws IOException {
        json.put("solver", certificate.solver())
                .put("goal", Layout.compact(certificate.goal()))
                .put("boards", certificate.boards())
                .put("unreachableBoards", certificate.unreachableBoards())
                .put("optimalCount", certificate.optimalCount())
                .put("wrongCount", certificate.wrongCount())
                .put("worstExcess", certificate.worstExcess())
                .put("meanExcess", certificate.meanExcess())
                .objects(
                        "excess",
                        certificate.byExcess().entrySet(),
                        (row, into) -> into.put("moves", row.getKey()).put("boards", row.getValue()))
                .objects(
                        "wrong",
                        certificate.lost().entrySet(),
                        (row, into) -> into.put("verdict", row.getKey().name()).put("boards", row.getValue()))
                .object("smallestWrong", certificate.smallestLost(), Failures::write)
                .object("smallestLonger", certificate.smallestLonger(), CertificateView::write)
                .object("worst", certificate.worst(), CertificateView::write);
    }

    private String summary() {
        String summary = Figures.whole(certificate.optimalCount()) + " optimal ("
                + Figures.share(certificate.optimalCount(), certificate.boards()) + "), "
                + Figures.whole(certificate.wrongCount()) + " wrong";
        if (certificate.wrongCount() > 0) {
            summary += certificate.lost().entrySet().stream()
                    .map(row -> Figures.whole(row.getValue()) + " " + row.getKey())
                    .collect(joining(", ", " (", ")"));
        }
        Double mean = certificate.meanExcess();
        return mean == null || mean == 0
                ? summary
                : summary + ", " + Figures.decimal(mean, 3) + " extra moves on average and " + certificate.worstExcess()
                        + " at worst";
    }

    private void histogram(Screen screen) {
        Map<String, Integer> bars = new LinkedHashMap<>();
        certificate
                .byExcess()
                .forEach((excess, boards) ->
                        bars.merge(bars.size() < MOST_BARS ? "+" + excess : "more", boards, Integer::sum));
        int most = Collections.max(bars.values());
        screen.line(Screen.Tone.FAINT, "excess   boards");
        bars.forEach((label, boards) ->
                screen.line(String.format(Locale.ROOT, "%-6s %8s  %s", label, Figures.whole(boards), "█".repeat((int)
                                Math.ceil((double) BAR_WIDTH * boards / most)))));
        screen.line("");
    }

    private static void detour(String title, Certificate.@Nullable Detour detour, Screen screen) {
        if (detour != null) {
            screen.line(title + Layout.compact(detour.board()) + ", " + detour.length() + " moves for "
                    + detour.distance());
        }
    }

    private static void write(Certificate.Detour detour, Json json) throws IOException {
        json.put("board", Layout.compact(detour.board()))
                .put("distance", detour.distance())
                .put("length", detour.length());
    }
}
