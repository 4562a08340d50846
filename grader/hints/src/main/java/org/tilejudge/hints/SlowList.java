package org.tilejudge.hints;

import static java.util.Comparator.comparingDouble;

import com.sun.source.tree.MethodTree;
import java.util.ArrayList;
import java.util.List;
import org.tilejudge.judge.Hotspot;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;

/**
 * Detects a list used as the visited set: the submission runs out of time, and the step counter finds nearly all its
 * work in going through one list.
 */
final class SlowList implements BugDetector {
    private static final long PROFILED_STEPS = 50_000_000;
    private static final double NEARLY_ALL = 0.85;

    @Override
    public List<Hint> explain(Evidence evidence) {
        ProbeResult example = evidence.failures().get(0);
        if (example.test().verdict() != Verdict.TLE
                || !example.probe().isReachable()
                || evidence.passes().size() < ENOUGH) {
            return List.of();
        }
        ReachableCode code = evidence.code();
        // The list of the present path is short, and looking through it is how a depth-first search avoids loops.
        List<CollectionVariable> lists = CollectionVariable.all(code).stream()
                .filter(variable -> !variable.scans().isEmpty() && !variable.backtracks())
                .toList();
        List<Hotspot> hotspots = lists.isEmpty() ? List.of() : evidence.profile(example.probe(), PROFILED_STEPS);
        List<ReachableCode.Node<?>> scans =
                lists.stream().flatMap(list -> list.scans().stream()).toList();
        // The steps of the submission's own comparison are counted on its own lines.
        List<ReachableCode.Node<?>> work = new ArrayList<>(scans);
        code.all(MethodTree.class)
                .filter(method ->
                        CollectionVariable.compares(method.tree().getName().toString()))
                .forEach(work::add);
        double share = share(hotspots, work);
        return scans.stream()
                .filter(scan -> share >= NEARLY_ALL && share(hotspots, List.of(scan)) > 0)
                .max(comparingDouble(scan -> share(hotspots, List.of(scan))))
                .map(scan -> Hint.of(
                                Cause.SLOW_VISITED_LIST,
                                Message.of("hints.evidence.slow-list", evidence.name(example), example.distance(), (int)
                                        (100 * share)))
                        .at(scan.place()))
                .stream()
                .toList();
    }

    private static double share(List<Hotspot> hotspots, List<ReachableCode.Node<?>> places) {
        return hotspots.stream()
                .filter(hotspot -> places.stream().anyMatch(node -> node.covers(hotspot.file(), hotspot.line())))
                .mapToDouble(Hotspot::share)
                .sum();
    }
}
