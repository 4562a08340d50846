package org.tilejudge.hints;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Message;

/** Detects an inadmissible heuristic: a number that orders or bounds the search is above the true distance. */
final class Overestimate implements SearchDetector {

    /** An estimate is seen as a number that a method returns or a node holds, in a search that orders its nodes. */
    private static final Pattern MAY_ESTIMATE =
            Pattern.compile("\\b(int|long|short|byte|float|double|Integer|Long|Float|Double)\\s+\\w+\\s*\\("
                    + "|\\b(abs|sort|sorted|min|Comparator|Comparable|Priority\\w*Queue|Tree(Set|Map)|\\w*PQ)\\b");

    private static final Pattern TYPE = Pattern.compile("\\b(class|record)\\s");

    /** Tells whether watching a submission could show this cause. It errs towards yes. */
    static boolean isPossibleIn(Submission submission) {
        String code = String.join("\n", submission.sources().values());
        return TYPE.matcher(code).results().limit(2).count() != 1
                || MAY_ESTIMATE.matcher(code).find();
    }

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.LONG);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {

        return seen.probing.standard.reference() == null ? in(seen) : Optional.empty();
    }

    /** Shows the nearest such board, which is the easiest to work out by hand. */
    static Optional<Hint> in(SeenSearch seen) {
        if (!seen.goesForwards()
                || (seen.search.algorithm() != Algorithm.ASTAR && seen.search.algorithm() != Algorithm.IDASTAR)) {
            return Optional.empty();
        }
        return seen.search.nodes().stream()
                .filter(node -> node.estimate() != null
                        && seen.distance(node.board()).orElse(Integer.MAX_VALUE) <= node.estimate() - 1)
                .min(comparingInt(node -> seen.distance(node.board()).orElseThrow()))
                .map(node -> Hint.of(
                                Cause.OVERESTIMATE,
                                Message.of(
                                        "hints.evidence.overestimate",
                                        seen.name(),
                                        Layout.compact(node.board()),
                                        seen.distance(node.board()).orElseThrow(),
                                        (long) Math.floor(requireNonNull(node.estimate()))))
                        .at(seen.probing.method(seen.search.ordering().estimating())));
    }
}
