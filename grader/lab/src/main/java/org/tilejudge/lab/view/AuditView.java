package org.tilejudge.lab.view;

import java.io.IOException;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.reference.SearchCost;
import org.tilejudge.lab.Audit;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** What {@code audit} found. */
public record AuditView(Audit audit) {

    /** Prints it for a person. */
    public void print(Screen screen) {
        screen.add(Screen.Tone.STRONG, audit.heuristic())
                .line(" on all " + Figures.whole(audit.boards()) + " boards that reach " + Layout.compact(audit.goal()))
                .line("");
        Audit.Estimate high = audit.overestimate();
        if (high == null) {
            screen.add(Screen.Tone.GOOD, "Admissible").line(": it never guesses too high.");
        } else {
            screen.add(Screen.Tone.BAD, "Not admissible")
                    .line(": it guesses too high on " + Figures.whole(audit.overestimatedCount()) + " boards ("
                            + Figures.share(audit.overestimatedCount(), audit.boards()) + ").");
            screen.line("  The smallest is " + Layout.compact(high.board()) + ": " + high.estimate()
                    + " for a distance of " + high.distance() + ".");
        }
        consistency(screen);
        screen.line("On average it guesses " + Figures.decimal(100 * audit.meanShare(), 1) + "% of the true distance.")
                .line("");
        Table table =
                new Table("A* on " + audit.search().boards() + " random boards", "expanded", "generated", "optimal");
        row(table, audit.heuristic(), audit.search());
        row(table, "Manhattan distance", audit.manhattan());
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
                        audit.jump(),
                        (jump, into) -> into.object("from", jump.from(), AuditView::estimate)
                                .object("to", jump.to(), AuditView::estimate))
                .object("astar", audit.search(), AuditView::search)
                .object("astarWithManhattan", audit.manhattan(), AuditView::search);
    }

    private void consistency(Screen screen) {
        Audit.Jump jump = audit.jump();
        if (jump == null) {
            screen.add(Screen.Tone.GOOD, "Consistent")
                    .line(": it is 0 at the goal, and no move lowers it by more than 1.");
            return;
        }
        Audit.Estimate to = jump.to();
        screen.add(Screen.Tone.MIXED, "Not consistent")
                .line(
                        to == null
                                ? ": it guesses " + jump.from().estimate()
                                        + " for the goal itself, where it must guess 0."
                                : ": one move lowers it from " + jump.from().estimate() + " at "
                                        + Layout.compact(jump.from().board()) + " to " + to.estimate() + " at "
                                        + Layout.compact(to.board()) + ".");
    }

    private static void row(Table table, String name, SearchCost search) {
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
