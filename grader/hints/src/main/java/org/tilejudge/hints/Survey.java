package org.tilejudge.hints;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Board;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** A submission's searches on a few fixed boards, whether or not it has failed. */
public final class Survey {

    /** Two different searches may begin alike. */
    private static final int TELLING_EXPANSIONS = 20;

    private final Standard standard;
    private final List<SeenSearch> searches;

    Survey(Probing probing) {
        standard = probing.standard;
        searches = SeenSearch.of(probing, probing.stages.survey()).stream()
                .filter(seen -> seen.search.isSeen())
                .toList();
    }

    /** Tells whether a search was seen on any of them. */
    public boolean isSeen() {
        return !searches.isEmpty();
    }

    /** Returns the kind of search, if all that show one agree. */
    public Algorithm algorithm() {
        return Algorithm.agreed(searches.stream().map(seen -> seen.search.algorithm()));
    }

    /** Returns what shows the {@link #algorithm}, or that none shows. */
    public Message evidence() {
        Algorithm algorithm = algorithm();
        return searches.stream()
                .filter(seen -> algorithm != Algorithm.UNKNOWN && seen.search.algorithm() == algorithm)
                .max(comparingInt(seen -> seen.search.taken().size()))
                .map(seen -> Message.of(
                        "hints.algorithm." + Texts.word(algorithm),
                        seen.name(),
                        seen.search.expansions().size(),
                        seen.node(seen.search.nodes().size() - 1).round() + 1))
                .orElse(isSeen() ? Message.of("hints.algorithm.unknown") : Message.of("hints.not-seen"));
    }

    /** Tells whether both are breadth first, which has no variants, or expand the same boards in the same order. */
    public boolean isTheSameSearchAs(Survey other) {
        List<List<Board>> own = orders();
        return (algorithm() == Algorithm.BFS && other.algorithm() == Algorithm.BFS)
                || (own.equals(other.orders())
                        && own.stream().mapToInt(List::size).sum() >= TELLING_EXPANSIONS);
    }

    /** Returns the causes that may cost points on other boards. */
    List<Hint> warnings() {
        return searches.stream()
                .filter(any -> standard.wantsShortest())
                .flatMap(seen -> Overestimate.in(seen).stream())
                .limit(1)
                .toList();
    }

    /** Returns the earliest on any of the boards, if there is a reference to match. */
    Optional<Divergence> divergence() {
        String reference = standard.reference();
        return reference == null
                ? Optional.empty()
                : searches.stream()
                        .flatMap(seen -> Divergence.of(seen, reference).stream())
                        .min(comparingInt(Divergence::expansion));
    }

    private List<List<Board>> orders() {
        return searches.stream()
                .map(seen -> seen.search.expansions().stream()
                        .map(Search.Node::board)
                        .toList())
                .toList();
    }
}
