package org.tilejudge.practice.drill;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Size;
import org.tilejudge.puzzle.BoardGenerator;

/** The tests of the search drills. The large ones tell the algorithms apart by what they cost. */
final class SearchCases {

    private static final Board USUAL = Board.parse("123456780");
    private static final Board SPIRAL = Board.parse("123804765");
    private static final Board TWO_ROWS = Board.parse("123/450");
    private static final Board TWO_COLUMNS = Board.parse("01/23/45");
    private static final List<Board> GOALS = List.of(USUAL, SPIRAL, TWO_ROWS, TWO_COLUMNS);

    private static final SearchCase EXAMPLE = SearchCase.of(Board.parse("123046758"), USUAL);
    private static final SearchCase FARTHEST = SearchCase.of(Board.parse("867254301"), USUAL);
    private static final SearchCase SWAPPED = SearchCase.of(Board.parse("213/450"), TWO_ROWS);

    /** No room for the boards that a search has seen. */
    private static final Size TIGHT = Size.mib(16);

    private static final Size AMPLE = Size.mib(48);

    private SearchCases() {}

    static Cases breadthFirst(Function<SearchCase, TestCall> ask) {
        return cases(
                ask,
                List.of(EXAMPLE, SWAPPED),
                withUnsolvable(searches(14, 1)),
                List.of(FARTHEST, unsolvable(USUAL)),
                Limits.DEFAULT.memory());
    }

    /** Limits just below, at and above each distance. At it, a visited set loses boards first met by a detour. */
    static Cases depthLimited() {
        List<TestCall> hidden = new ArrayList<>();
        for (SearchCase search : searches(14, 2)) {
            IntStream.of(search.distance() - 1, search.distance(), search.distance() + 2)
                    .filter(limit -> limit >= 0)
                    .forEach(limit -> hidden.add(search.askWithin(limit)));
        }
        hidden.add(SWAPPED.askWithin(20));
        SearchCase deep = SearchCase.DEEP;
        return new Cases(
                List.of(EXAMPLE.askWithin(4), EXAMPLE.askWithin(2)),
                hidden,
                List.of(deep.askWithin(deep.distance() - 1), deep.askWithin(deep.distance())),
                TIGHT);
    }

    static Cases deepening() {
        return cases(SearchCase::askPath, List.of(EXAMPLE), searches(16, 2), List.of(SearchCase.DEEP), TIGHT);
    }

    static Cases remembering() {
        return cases(
                SearchCase::askPathToTest,
                List.of(EXAMPLE),
                searches(18, 2),
                List.of(FARTHEST),
                Limits.DEFAULT.memory());
    }

    static Cases bidirectional() {
        return cases(
                SearchCase::askPath,
                List.of(EXAMPLE, SWAPPED),
                withUnsolvable(searches(18, 2)),
                List.of(SearchCase.WIDE),
                AMPLE);
    }

    /** Many boards, since a slightly wrong heuristic or closed set loses the optimum on only a few. */
    static Cases bestFirst() {
        return cases(
                SearchCase::askPath,
                List.of(EXAMPLE, SWAPPED),
                withUnsolvable(searches(21, 5)),
                List.of(SearchCase.FAR),
                AMPLE);
    }

    static Cases bounded() {
        return cases(SearchCase::askPath, List.of(EXAMPLE), searches(21, 3), List.of(SearchCase.HARD), TIGHT);
    }

    private static Cases cases(
            Function<SearchCase, TestCall> ask,
            List<SearchCase> examples,
            List<SearchCase> hidden,
            List<SearchCase> large,
            Size memory) {
        return new Cases(
                examples.stream().map(ask).toList(),
                hidden.stream().map(ask).toList(),
                large.stream().map(ask).toList(),
                memory);
    }

    /** Returns boards at each distance from each goal, the nearest first, so that the first failure is a small one. */
    private static List<SearchCase> searches(int farthest, int each) {
        List<SearchCase> searches = new ArrayList<>();
        for (Board goal : GOALS) {
            BoardGenerator boards = new BoardGenerator(goal, BasicCases.SEED);
            for (int distance = 0; distance <= farthest; distance++) {
                int moves = distance;
                // Cutting random searches short is much quicker than listing the boards at each distance.
                Stream.generate(() -> SearchCase.of(boards.reachable(), goal))
                        .filter(search -> search.distance() >= moves)
                        .limit(each)
                        .forEach(search -> searches.add(search.last(moves)));
            }
        }
        return searches.stream()
                .distinct()
                .sorted(Comparator.comparingInt(SearchCase::distance))
                .toList();
    }

    private static List<SearchCase> withUnsolvable(List<SearchCase> searches) {
        return Stream.concat(searches.stream(), Stream.of(unsolvable(TWO_ROWS), unsolvable(TWO_COLUMNS)))
                .toList();
    }

    private static SearchCase unsolvable(Board goal) {
        return SearchCase.of(new BoardGenerator(goal, BasicCases.SEED).unreachable(), goal);
    }
}
