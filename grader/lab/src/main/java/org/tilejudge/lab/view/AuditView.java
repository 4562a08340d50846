package org.tilejudge.lab.view;

import java.io.IOException;
import java.util.List;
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

    /**
     * A property that the heuristic has or lacks.
     *
     * @param example may be empty
     */
    public record Property(Screen.Tone tone, Message name, Message reason, Message example) {}

    /** What our A* took with one heuristic. */
    public record NamedCost(Message name, SearchCost cost) {}

    /** Prints it for a person. */
    public void print(Screen screen) {
        screen.add(Screen.Tone.STRONG, audit.heuristic())
                .add(Screen.Tone.PLAIN, " ")
                .line(extent())
                .line("");
        for (Property property : properties()) {
            screen.add(property.tone(), property.name()).line(Message.of("lab.audit.because", property.reason()));
            if (!property.example().isEmpty()) {
                screen.block("  ", property.example());
            }
        }
        screen.line(mean()).line("");
        Table table = new Table(
                Message.of("lab.audit.astar", audit.search().boards()),
                Message.of("lab.column.expanded"),
                Message.of("lab.column.generated"),
                Message.of("lab.column.optimal"));
        searches()
                .forEach(search -> table.row(
                        search.name(),
                        Figures.whole(search.cost().meanExpanded()),
                        Figures.whole(search.cost().meanGenerated()),
                        search.cost().optimalCount()));
        table.print(screen);
    }

    /** Says which boards were estimated. */
    public Message extent() {
        return Message.of("lab.audit.boards", Figures.whole(audit.boards()), Layout.compact(audit.goal()));
    }

    /** Says whether it is admissible, and whether it is consistent. */
    public List<Property> properties() {
        return List.of(admissibility(), consistency());
    }

    /** Says how near its guesses are. */
    public Message mean() {
        return Message.of("lab.audit.mean", Figures.decimal(100 * audit.meanShare(), 1));
    }

    /** Returns A*'s work with it, and with Manhattan distance. */
    public List<NamedCost> searches() {
        return List.of(
                new NamedCost(Message.verbatim(audit.heuristic()), audit.search()),
                new NamedCost(Message.of("lab.audit.manhattan"), audit.manhattan()));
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

    private Property admissibility() {
        Audit.Estimate high = audit.overestimate();
        if (high == null) {
            return new Property(
                    Screen.Tone.GOOD,
                    Message.of("lab.audit.admissible"),
                    Message.of("lab.audit.never-high"),
                    Message.NONE);
        }
        return new Property(
                Screen.Tone.BAD,
                Message.of("lab.audit.inadmissible"),
                Message.of(
                        "lab.audit.too-high",
                        Figures.whole(audit.overestimatedCount()),
                        Figures.share(audit.overestimatedCount(), audit.boards())),
                Message.of("lab.audit.smallest", Layout.compact(high.board()), high.estimate(), high.distance()));
    }

    private Property consistency() {
        Audit.Inconsistency inconsistency = audit.inconsistency();
        if (inconsistency == null) {
            return new Property(
                    Screen.Tone.GOOD,
                    Message.of("lab.audit.consistent"),
                    Message.of("lab.audit.no-drop"),
                    Message.NONE);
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
        return new Property(Screen.Tone.MIXED, Message.of("lab.audit.inconsistent"), reason, Message.NONE);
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
