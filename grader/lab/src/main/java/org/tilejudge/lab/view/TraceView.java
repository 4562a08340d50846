package org.tilejudge.lab.view;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Layout;
import org.tilejudge.lab.NodeCount;
import org.tilejudge.lab.SearchTrace;
import org.tilejudge.message.Message;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** A search: its rounds if it deepens, and else the top of its tree. */
record TraceView(SearchTrace trace) {

    private static final int MOST_NODES = 100;

    /** Takes the nodes of the whole search, if they are known. */
    void print(Screen screen, @Nullable NodeCount all) {
        if (trace.rounds().isEmpty()) {
            screen.line(Screen.Tone.FAINT, Message.of("lab.trace.key"));
            trace.children(null).forEach(root -> node(root, "", "", screen));
            if (!trace.complete() || trace.nodes().size() > MOST_NODES) {
                screen.line(
                        Screen.Tone.FAINT,
                        Message.of(
                                "lab.trace.cut",
                                Math.min(MOST_NODES, trace.nodes().size())));
            }
        } else {
            Table table = new Table(
                    Message.of("lab.column.limit"),
                    Message.of("lab.column.generated"),
                    Message.of("lab.column.expanded"),
                    Message.of("lab.column.pruned"));
            trace.rounds()
                    .forEach(round -> table.row(
                            round.limit(),
                            Figures.whole(round.nodes().generated()),
                            Figures.whole(round.nodes().expanded()),
                            Figures.whole(round.nodes().pruned())));
            table.print(screen);
            if (all == null
                    || all.generated()
                            > trace.rounds().stream()
                                    .mapToLong(round -> round.nodes().generated())
                                    .sum()) {
                screen.line(Screen.Tone.FAINT, Message.of("lab.trace.rounds-cut"));
            }
        }
        screen.line("");
    }

    void write(Json json) throws IOException {
        json.put("complete", trace.complete())
                .objects(
                        "nodes",
                        trace.nodes(),
                        (node, into) -> into.put("board", Layout.compact(node.board()))
                                .put("depth", node.depth())
                                .put("f", node.f())
                                .put("parent", node.parent())
                                .put("expandedAs", node.expandedAs())
                                .put("pruned", node.pruned())
                                .put("onPath", node.onPath()))
                .objects(
                        "rounds",
                        trace.rounds(),
                        (round, into) -> into.put("limit", round.limit())
                                .put("generated", round.nodes().generated())
                                .put("expanded", round.nodes().expanded())
                                .put("pruned", round.nodes().pruned()))
                .values("generatedByDepth", trace.generatedByDepth());
    }

    private void node(int index, String lead, String indent, Screen screen) {
        if (index >= MOST_NODES) {
            return;
        }
        SearchTrace.Node node = trace.nodes().get(index);
        String marks = (node.expandedAs() == null ? "" : "  #" + node.expandedAs())
                + (node.pruned() ? "  " + screen.language().text("lab.column.pruned") : "")
                + (node.onPath() ? "  *" : "");
        String board = Layout.compact(node.board());
        Message text = trace.knowsPriority()
                ? Message.of("lab.trace.node", board, node.depth(), node.f())
                : Message.of("lab.trace.node-without-f", board, node.depth());
        screen.add(Screen.Tone.FAINT, lead)
                .line(node.onPath() ? Screen.Tone.STRONG : Screen.Tone.PLAIN, text.in(screen.language()) + marks);
        List<Integer> children = trace.children(index).stream()
                .filter(child -> child < MOST_NODES)
                .toList();
        for (int child : children) {
            boolean last = child == children.get(children.size() - 1);
            node(child, indent + (last ? "└─ " : "├─ "), indent + (last ? "   " : "│  "), screen);
        }
    }
}
