package org.tilejudge.lab.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tilejudge.lab.SearchTrace;

/**
 * Places a forest on a grid, after Reingold and Tilford, "Tidier Drawings of Trees": each subtree is pushed as near
 * to its left neighbour as their outlines allow, and a parent is centred over its children. A parent on the solution
 * stands over its next step instead, so that even in a wide tree the solution runs straight down from the root.
 */
final class TreeLayout {

    private final SearchTrace trace;
    private final double[] columns;
    private final int[] levels;

    /** The outermost columns of a subtree on one level. */
    private record Span(double left, double right) {
        Span moved(double by) {
            return new Span(left + by, right + by);
        }
    }

    TreeLayout(SearchTrace trace) {
        this.trace = trace;
        columns = new double[trace.nodes().size()];
        levels = new int[columns.length];
        pack(trace.children(null));
        // So far a column is relative to the parent's, and a parent comes before its children.
        for (int node = 0; node < columns.length; node++) {
            Integer parent = trace.nodes().get(node).parent();
            if (parent != null) {
                columns[node] += columns[parent];
                levels[node] = levels[parent] + 1;
            }
        }
        double leftmost = Arrays.stream(columns).min().orElse(0);
        Arrays.setAll(columns, node -> columns[node] - leftmost);
    }

    /** Returns a node's place from the left. Those of one level are at least 1 apart. */
    double column(int node) {
        return columns[node];
    }

    int level(int node) {
        return levels[node];
    }

    double columns() {
        return Arrays.stream(columns).max().orElse(0) + 1;
    }

    int levels() {
        return Arrays.stream(levels).max().orElse(0) + 1;
    }

    /** Sets siblings side by side around column 0, and returns their outline from their own level down. */
    private List<Span> pack(List<Integer> siblings) {
        List<Span> outline = new ArrayList<>();
        for (int sibling : siblings) {
            List<Span> own = pack(trace.children(sibling));
            own.add(0, new Span(0, 0));
            columns[sibling] = append(outline, own);
        }
        if (!siblings.isEmpty()) {
            double middle = siblings.stream()
                    .filter(sibling -> trace.nodes().get(sibling).onPath())
                    .findFirst()
                    .map(sibling -> columns[sibling])
                    .orElse(outline.get(0).right() / 2);
            siblings.forEach(sibling -> columns[sibling] -= middle);
            outline.replaceAll(span -> span.moved(-middle));
        }
        return outline;
    }

    /** Adds a subtree at the right of an outline, and returns how far it had to move. */
    private static double append(List<Span> outline, List<Span> subtree) {
        double shift = 0;
        for (int level = 0; level < Math.min(outline.size(), subtree.size()); level++) {
            shift = Math.max(
                    shift, outline.get(level).right() + 1 - subtree.get(level).left());
        }
        for (int level = 0; level < subtree.size(); level++) {
            Span span = subtree.get(level).moved(shift);
            if (level < outline.size()) {
                outline.set(level, new Span(outline.get(level).left(), span.right()));
            } else {
                outline.add(span);
            }
        }
        return shift;
    }
}
