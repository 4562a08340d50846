package org.tilejudge.lab.page;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tilejudge.lab.SearchTrace;
import org.tilejudge.lab.Solution;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Table;

/** A search tree in pixels: a card for each node, with a line of text above its board and one below. */
final class TreeDrawing {

    static final int LINE = 17;

    private static final int LETTER = 6;
    private static final int PADDING = 5;
    private static final int GAP = 8;
    private static final int DROP = 22;

    /** A tree no wider than this can shrink to a phone's width and still be read. */
    private static final int NARROW = 460;

    private static final int MOST_WIDTH_UNMAPPED = 1000;
    private static final int MOST_HEIGHT_UNMAPPED = 900;
    private static final int MOST_WIDTH_SHRUNK = 1800;

    private final SearchTrace trace;
    private final TreeLayout layout;
    private final int cardWidth;
    private final int cardHeight;

    /** A node, at the middle of its card's top edge. */
    record Card(SearchTrace.Node node, int x, int y) {

        String heading(Language language) {
            String order = node.expandedAs() == null ? "" : "#" + node.expandedAs();
            return node.pruned() ? (order + " " + language.text("lab.column.pruned")).strip() : order;
        }

        String marks() {
            return (node.onPath() ? " path" : "")
                    + (node.pruned() ? " pruned" : "")
                    + (node.expandedAs() == null ? "" : " expanded");
        }
    }

    /** Lays out a trace that has at least one node. */
    TreeDrawing(SearchTrace trace, Language language) {
        this.trace = trace;
        layout = new TreeLayout(trace);
        SmallBoard board = new SmallBoard(trace.nodes().get(0).board());
        int letters = trace.nodes().stream()
                .map(node -> new Card(node, 0, 0))
                .mapToInt(card -> Math.max(
                        Table.width(card.heading(language)), footer(card).length()))
                .max()
                .orElseThrow();
        cardWidth = Math.max(board.width(), letters * LETTER) + 2 * PADDING;
        cardHeight = board.height() + 2 * LINE;
    }

    /** Returns the drawing of a solution's search, if any of that was seen. */
    static Optional<TreeDrawing> of(Solution solution, Language language) {
        return Optional.ofNullable(solution.trace())
                .filter(trace -> !trace.nodes().isEmpty())
                .map(trace -> new TreeDrawing(trace, language));
    }

    boolean showsF() {
        return trace.knowsPriority();
    }

    String footer(Card card) {
        return "d " + card.node().depth() + (showsF() ? " · f " + card.node().f() : "");
    }

    int cardWidth() {
        return cardWidth;
    }

    int cardHeight() {
        return cardHeight;
    }

    int width() {
        return (int) Math.ceil(layout.columns() * (cardWidth + GAP)) + GAP;
    }

    int height() {
        return layout.levels() * (cardHeight + DROP) - DROP + 2 * GAP;
    }

    boolean isNarrow() {
        return width() <= NARROW;
    }

    boolean fitsAPage() {
        return width() <= MOST_WIDTH_SHRUNK && height() <= MOST_HEIGHT_UNMAPPED;
    }

    boolean needsMap() {
        return width() > MOST_WIDTH_UNMAPPED || height() > MOST_HEIGHT_UNMAPPED;
    }

    List<Card> cards() {
        return IntStream.range(0, trace.nodes().size()).mapToObj(this::card).toList();
    }

    Card card(int node) {
        return new Card(
                trace.nodes().get(node),
                GAP + cardWidth / 2 + (int) (layout.column(node) * (cardWidth + GAP)),
                GAP + layout.level(node) * (cardHeight + DROP));
    }

    /** Returns the cards that have a parent, those on the solution last so that their edges lie on top. */
    List<Card> children() {
        return cards().stream()
                .filter(card -> card.node().parent() != null)
                .sorted(Comparator.comparing(card -> card.node().onPath()))
                .toList();
    }

    Card parent(Card child) {
        return card(requireNonNull(child.node().parent()));
    }

    /** Returns the SVG path from a card's parent. It has corners, since long slanted edges run together. */
    String edge(Card child) {
        Card parent = parent(child);
        return "M" + parent.x() + " " + (parent.y() + cardHeight) + "v" + DROP / 2 + "H" + child.x() + "V" + child.y();
    }

    String mapX(Card card) {
        return Figures.decimal(100.0 * card.x() / width(), 2) + "%";
    }

    String mapY(Card card) {
        return Figures.decimal(100.0 * (card.y() + cardHeight / 2.0) / height(), 2) + "%";
    }

    /** Says how much of the search this is. */
    Message extent() {
        int size = trace.nodes().size();
        List<SearchTrace.Round> rounds = trace.rounds();
        Message whole = rounds.isEmpty()
                ? Message.of("lab.tree.whole-search")
                : Message.of(
                        "lab.tree.last-round", rounds.get(rounds.size() - 1).limit());
        if (size == 1) {
            return trace.complete() ? Message.of("lab.tree.one-node", whole) : Message.of("lab.tree.first-node", whole);
        }
        return trace.complete()
                ? Message.of("lab.tree.all-nodes", size, whole)
                : Message.of("lab.tree.first-nodes", size, whole);
    }
}
