package org.tilejudge.lab.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Layout;
import org.tilejudge.lab.Certificate;
import org.tilejudge.message.Message;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** What {@code certify} found. */
public record CertificateView(Certificate certificate) {

    private static final int MOST_BARS = 20;
    private static final int BAR_WIDTH = 40;

    /** Prints it for a person. */
    public void print(Screen screen) {
        int boards = certificate.boards();
        String goal = Layout.compact(certificate.goal());
        Message tried = boards == certificate.solvable()
                ? Message.of("lab.certify.all", Figures.whole(boards), goal, certificate.unreachableBoards())
                : Message.of(
                        "lab.certify.sample",
                        Figures.whole(boards),
                        Figures.whole(certificate.solvable()),
                        goal,
                        certificate.unreachableBoards());
        screen.add(Screen.Tone.STRONG, certificate.solver())
                .add(Screen.Tone.PLAIN, " ")
                .line(tried)
                .line("");
        if (certificate.worst() != null) {
            histogram(screen);
        }
        longPath(Message.of("lab.certify.smallest-longer"), certificate.smallestLonger(), screen);
        longPath(Message.of("lab.certify.worst"), certificate.worst(), screen);
        if (certificate.smallestLost() != null) {
            screen.line(Message.of("lab.certify.smallest-failure", Failures.describe(certificate.smallestLost())));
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

    private Message summary() {
        String optimal = Figures.whole(certificate.optimalCount());
        String share = Figures.share(certificate.optimalCount(), certificate.boards());
        String verdicts = certificate.lost().entrySet().stream()
                .map(row -> Figures.whole(row.getValue()) + " " + row.getKey())
                .collect(joining(", "));
        Message summary = certificate.wrongCount() == 0
                ? Message.of("lab.certify.none-wrong", optimal, share)
                : Message.of(
                        "lab.certify.some-wrong", optimal, share, Figures.whole(certificate.wrongCount()), verdicts);
        Double mean = certificate.meanExcess();
        return mean == null || mean == 0
                ? summary
                : Message.of(
                        "lab.certify.excess",
                        summary,
                        Figures.decimal(mean, 3),
                        requireNonNull(certificate.worstExcess()));
    }

    private void histogram(Screen screen) {
        String more = screen.language().text("lab.certify.more");
        Map<String, Integer> bars = new LinkedHashMap<>();
        certificate
                .byExcess()
                .forEach((excess, boards) ->
                        bars.merge(bars.size() < MOST_BARS ? "+" + excess : more, boards, Integer::sum));
        int most = Collections.max(bars.values());
        screen.line(Screen.Tone.FAINT, Message.of("lab.certify.histogram"));
        bars.forEach((label, boards) -> screen.line(String.format(
                Locale.ROOT, "%s %8s  %s", Table.left(label, 6), Figures.whole(boards), "█".repeat((int)
                                Math.ceil((double) BAR_WIDTH * boards / most)))));
        screen.line("");
    }

    private static void longPath(Message title, Certificate.@Nullable LongPath longPath, Screen screen) {
        if (longPath != null) {
            screen.line(Message.of(
                            "lab.certify.long-path",
                            Layout.compact(longPath.board()),
                            longPath.length(),
                            longPath.distance())
                    .at(title));
        }
    }

    private static void write(Certificate.LongPath longPath, Json json) throws IOException {
        json.put("board", Layout.compact(longPath.board()))
                .put("distance", longPath.distance())
                .put("length", longPath.length());
    }
}
