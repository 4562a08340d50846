package org.tilejudge.hints;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Job;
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
        searches = SeenSearch.of(probing, probing.stages.survey(), Job.Purpose.SURVEY).stream()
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
        if (algorithm() == Algorithm.BFS && other.algorithm() == Algorithm.BFS) {
            return true;
        }
        return searches.size() == other.searches.size()
                && IntStream.range(0, searches.size())
                        .allMatch(index -> agree(searches.get(index).search, other.searches.get(index).search))
                && searches.stream()
                                .mapToInt(seen -> seen.search.expansions().size())
                                .sum()
                        >= TELLING_EXPANSIONS;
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

    /** Runs that were cut short are compared as far as both go. */
    private static boolean agree(Search one, Search other) {
        List<Board> first = one.expansions().stream().map(Search.Node::board).toList();
        List<Board> second = other.expansions().stream().map(Search.Node::board).toList();
        int shared = Math.min(first.size(), second.size());
        return (one.complete() && other.complete())
                ? first.equals(second)
                : first.subList(0, shared).equals(second.subList(0, shared));
    }
}
