package org.tilejudge.lab.view;

import java.io.IOException;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.reference.SearchCost;
import org.tilejudge.lab.Audit;
import org.tilejudge.message.Message;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** What {@code audit} found. */
public record AuditView(Audit audit) {

    /** Prints it for a person. */
    public void print(Screen screen) {
        screen.add(Screen.Tone.STRONG, audit.heuristic())
                .add(Screen.Tone.PLAIN, " ")
                .line(Message.of("lab.audit.boards", Figures.whole(audit.boards()), Layout.compact(audit.goal())))
                .line("");
        Audit.Estimate high = audit.overestimate();
        if (high == null) {
            finding(Screen.Tone.GOOD, Message.of("lab.audit.admissible"), Message.of("lab.audit.never-high"), screen);
        } else {
            finding(
                    Screen.Tone.BAD,
                    Message.of("lab.audit.inadmissible"),
                    Message.of(
                            "lab.audit.too-high",
                            Figures.whole(audit.overestimatedCount()),
                            Figures.share(audit.overestimatedCount(), audit.boards())),
                    screen);
            screen.block(
                    "  ",
                    Message.of("lab.audit.smallest", Layout.compact(high.board()), high.estimate(), high.distance()));
        }
        consistency(screen);
        screen.line(Message.of("lab.audit.mean", Figures.decimal(100 * audit.meanShare(), 1)))
                .line("");
        Table table = new Table(
                Message.of("lab.audit.astar", audit.search().boards()),
                Message.of("lab.column.expanded"),
                Message.of("lab.column.generated"),
                Message.of("lab.column.optimal"));
        row(table, Message.verbatim(audit.heuristic()), audit.search());
        row(table, Message.of("lab.audit.manhattan"), audit.manhattan());
        table.print(screen);
    }

    /** Writes the fields. */
    public void write(Json json) throws IOException {
        json.put("heuristic", audit.heuristic())
                .put("goal", Layout.compact(audit.goal()))
                .put("boards", audit.boards())
                .put("admissible", audit.admissible())
                .put("consistent", audit.consistent())
                .put("overestimatedCount", audit.overestimatedCount())
                .put("meanShare", audit.meanShare())
                .object("smallestOverestimate", audit.overestimate(), AuditView::estimate)
                .object(
                        "smallestInconsistency",
                        audit.inconsistency(),
                        (inconsistency, into) -> into.object("from", inconsistency.from(), AuditView::estimate)
                                .object("to", inconsistency.to(), AuditView::estimate))
                .object("astar", audit.search(), AuditView::search)
                .object("astarWithManhattan", audit.manhattan(), AuditView::search);
    }

    private void consistency(Screen screen) {
        Audit.Inconsistency inconsistency = audit.inconsistency();
        if (inconsistency == null) {
            finding(Screen.Tone.GOOD, Message.of("lab.audit.consistent"), Message.of("lab.audit.no-drop"), screen);
            return;
        }
        Audit.Estimate from = inconsistency.from();
        Audit.Estimate to = inconsistency.to();
        Message reason = to == null
                ? Message.of("lab.audit.goal-not-zero", from.estimate())
                : Message.of(
                        "lab.audit.drop",
                        from.estimate(),
                        Layout.compact(from.board()),
                        to.estimate(),
                        Layout.compact(to.board()));
        finding(Screen.Tone.MIXED, Message.of("lab.audit.inconsistent"), reason, screen);
    }

    private static void finding(Screen.Tone tone, Message property, Message reason, Screen screen) {
        screen.add(tone, property).line(Message.of("lab.audit.because", reason));
    }

    private static void row(Table table, Message name, SearchCost search) {
        table.row(
                name,
                Figures.whole(search.meanExpanded()),
                Figures.whole(search.meanGenerated()),
                search.optimalCount());
    }

    private static void estimate(Audit.Estimate estimate, Json json) throws IOException {
        json.put("board", Layout.compact(estimate.board()))
                .put("estimate", estimate.estimate())
                .put("distance", estimate.distance());
    }

    private static void search(SearchCost search, Json json) throws IOException {
        json.put("boards", search.boards())
                .put("expanded", search.meanExpanded())
                .put("generated", search.meanGenerated())
                .put("optimalCount", search.optimalCount());
    }
}
