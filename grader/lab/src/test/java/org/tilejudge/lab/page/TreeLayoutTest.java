package org.tilejudge.lab.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.tilejudge.lab.SearchTrace;
import org.tilejudge.message.Language;
import org.tilejudge.puzzle.Shape;

class TreeLayoutTest {

    @Property(tries = 100)
    void nodesOfAnyForestNeverOverlap(@ForAll List<@IntRange(max = 12) Integer> stepsBackToTheParent) {
        List<SearchTrace.Node> nodes = new ArrayList<>();
        for (int back : stepsBackToTheParent) {
            int parent = nodes.size() - 1 - back;
            nodes.add(new SearchTrace.Node(Samples.START, 0, 0, parent < 0 ? null : parent, null, false, back == 1));
        }
        TreeLayout layout = new TreeLayout(new SearchTrace(nodes, true, List.of(), List.of()));
        for (int node = 0; node < nodes.size(); node++) {
            assertThat(layout.column(node)).isBetween(0.0, layout.columns() - 1 + 1e-9);
            for (int other = 0; other < node; other++) {
                if (layout.level(node) == layout.level(other)) {
                    assertThat(Math.abs(layout.column(node) - layout.column(other)))
                            .isGreaterThan(0.999);
                }
            }
        }
    }

    @Test
    void theSolutionRunsStraightDown() {
        SearchTrace trace = Samples.trace(Samples.START, 400);
        TreeLayout layout = new TreeLayout(trace);
        assertThat(IntStream.range(0, 400)
                        .filter(node -> trace.nodes().get(node).onPath())
                        .mapToObj(layout::column))
                .hasSizeGreaterThan(5)
                .containsOnly(layout.column(0));
    }

    @Test
    void aTileOfTwoDigitsHasOneLabel() {
        SmallBoard board = new SmallBoard(new Shape(4, 4).goal());

        assertThat(board.labels())
                .extracting(SmallBoard.Label::tile)
                .hasSize(15)
                .endsWith(9, 10, 11, 12, 13, 14, 15);
    }

    @Test
    void anFThatWasNotSeenIsNotDrawn() {
        List<SearchTrace.Node> nodes = Samples.trace(Samples.START, 3).nodes();
        TreeDrawing tree = new TreeDrawing(new SearchTrace(nodes, true, List.of(), List.of(), false), Language.ENGLISH);

        assertThat(tree.footer(tree.card(1))).isEqualTo("d 1");
    }
}
