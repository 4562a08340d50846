package org.tilejudge.hints;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Verdict;

/** Finds the causes of all that has failed: first by patterns in the answers, and then by watching the search. */
final class CauseFinder {

    private static final int MOST_CAUSES = 3;

    /** Those that need no further run come first. */
    private static final List<BugDetector> PATTERNS = List.of(
            new WrongOutput(),
            new WrongMoves(),
            new OffByOne(),
            new SecondHalf(),
            new LeftOverState(),
            new EdgeWrap(),
            new WrongGoal(),
            new WrongParity(),
            new DepthLimit());

    /** Each of these leaves nothing of its symptom for another to explain. */
    private static final List<SearchDetector> WHOLE_CAUSES = List.of(
            new SharedArray(),
            new GoalMissed(),
            new LostPath(),
            new WrongCount(),
            new VisitedAcrossDepths(),
            new StuckBound());

    private static final List<SearchDetector> PARTIAL_CAUSES = List.of(
            new SolvedStart(),
            new NoUnsolvableCheck(),
            new WrongOrder(),
            new Overestimate(),
            new JumpingBound(),
            new ClosedOnGeneration(),
            new DroppedChildren(),
            new RepeatedBoards(),
            new SlowScan(Cause.SLOW_VISITED_LIST),
            new SlowScan(Cause.SLOW_FRONTIER));

    /** With one of these, a search is after something else, and all its other failures may follow from that. */
    private static final Set<Cause> ABOUT_THE_GOAL = Set.of(
            Cause.FIXED_GOAL,
            Cause.ROWS_AND_COLUMNS,
            Cause.EDGE_WRAP,
            Cause.PARITY_WITH_BLANK,
            Cause.PARITY_ASSUMED_EVEN,
            Cause.PARITY_ROW,
            Cause.GOAL_MISSED,
            Cause.SHARED_ARRAY);

    private final Probing probing;
    private final Map<Cause, Explanation> found = new LinkedHashMap<>();
    private final Set<Symptom> explained = EnumSet.noneOf(Symptom.class);

    private record Explanation(Hint hint, Set<Symptom> symptoms) {}

    CauseFinder(Probing probing) {
        this.probing = probing;
    }

    /** Returns the causes that cost the most on these tests, or else on the probes. */
    List<Hint> find(List<FailedTest> tests) {
        views().map(wanted -> Evidence.of(probing, wanted))
                .filter(evidence ->
                        !evidence.failures().isEmpty() && Collections.disjoint(evidence.symptoms(), explained))
                .forEachOrdered(evidence -> note(
                        PATTERNS.stream()
                                .map(detector -> detector.explain(evidence))
                                .filter(hints -> !hints.isEmpty())
                                .findFirst()
                                .orElse(List.of()),
                        evidence.symptoms()));
        if (Collections.disjoint(found.keySet(), ABOUT_THE_GOAL)) {
            watch();
        }
        return found.values().stream()
                .sorted(Comparator.<Explanation>comparingDouble(each -> -pointsLost(each, tests))
                        .thenComparingLong(each -> -probesLost(each)))
                .limit(MOST_CAUSES)
                .map(Explanation::hint)
                .toList();
    }

    /** A pattern that fits more failures is surer, so the widest come first. */
    private Stream<Predicate<ProbeResult>> views() {
        Set<Symptom> ofAnswers = Set.of(Symptom.LONG, Symptom.REFUSED, Symptom.WRONG);
        Stream<Predicate<ProbeResult>> wide = Stream.of(
                any -> true,
                failure -> failure.distance() > 0,
                failure -> ofAnswers.contains(Symptom.of(failure)),
                probing.firstFailures()::contains);
        return Stream.concat(
                wide,
                Stream.of(Symptom.SECOND, Symptom.WRONG, Symptom.REFUSED)
                        .map(symptom -> failure -> Symptom.of(failure) == symptom));
    }

    private void watch() {
        Map<Symptom, List<ProbeResult>> open = probing.failures().stream()
                .filter(failure -> !explained.contains(Symptom.of(failure)) && Symptom.of(failure) != Symptom.SECOND)
                .collect(Collectors.groupingBy(Symptom::of, () -> new EnumMap<>(Symptom.class), Collectors.toList()));
        List<ProbeResult> chosen =
                open.values().stream().flatMap(CauseFinder::examples).toList();
        List<SeenSearch> searches =
                SeenSearch.of(probing, chosen.stream().map(ProbeResult::probe).toList(), Job.Purpose.OBSERVATION);
        for (List<SearchDetector> detectors : List.of(WHOLE_CAUSES, PARTIAL_CAUSES)) {
            boolean isSettled = !Collections.disjoint(found.keySet(), ABOUT_THE_GOAL);
            Set<Symptom> left = open.keySet().stream()
                    .filter(symptom -> !isSettled && !explained.contains(symptom))
                    .collect(toSet());
            for (SearchDetector detector : detectors) {
                IntStream.range(0, searches.size())
                        .filter(index -> left.contains(Symptom.of(chosen.get(index)))
                                && isTheSameRun(chosen.get(index), searches.get(index)))
                        .forEach(index -> ask(detector, chosen.get(index), searches.get(index)));
            }
        }
        if (open.containsKey(Symptom.LONG) && !explained.contains(Symptom.LONG)) {
            // A search that loses its way may be too muddled to read, though its estimates show on easier boards.
            note(new Survey(probing).warnings(), Set.of(Symptom.LONG));
        }
        if (open.containsKey(Symptom.EXHAUSTED)
                && !explained.contains(Symptom.EXHAUSTED)
                && searches.stream().noneMatch(seen -> seen.search.isSeen())) {
            note(
                    new NoVisitedSet()
                            .explain(Evidence.of(probing, failure -> Symptom.of(failure) == Symptom.EXHAUSTED)),
                    Set.of(Symptom.EXHAUSTED));
        }
    }

    private void ask(SearchDetector detector, ProbeResult failure, SeenSearch seen) {
        Symptom symptom = Symptom.of(failure);
        if (detector.symptoms().contains(symptom)
                && !(WHOLE_CAUSES.contains(detector) && explained.contains(symptom))) {
            note(detector.explain(failure, seen).stream().toList(), Set.of(symptom));
        }
    }

    /** The nearest failure is the easiest to follow, but its search may be too short to show its order. */
    private static Stream<ProbeResult> examples(List<ProbeResult> failures) {
        return Stream.of(0, failures.size() / 2, failures.size() - 1)
                .distinct()
                .map(failures::get)
                .limit(failures.get(0).hitLimit() ? 1 : BugDetector.ENOUGH);
    }

    /** A search that goes by chance, or another way when it has a listener, says nothing of the run that failed. */
    private static boolean isTheSameRun(ProbeResult failure, SeenSearch seen) {
        return failure.answer() == null
                || !seen.search.isSeen()
                || !seen.search.complete()
                || seen.run.verdict() == Verdict.TLE
                || failure.test().answers().equals(seen.run.answers());
    }

    private void note(List<Hint> hints, Set<Symptom> symptoms) {
        for (Hint hint : hints) {
            found.computeIfAbsent(hint.cause(), first -> new Explanation(hint, EnumSet.noneOf(Symptom.class)))
                    .symptoms()
                    .addAll(symptoms);
            explained.addAll(symptoms);
        }
    }

    private static double pointsLost(Explanation explanation, List<FailedTest> tests) {
        return tests.stream()
                .filter(test -> explanation.symptoms().stream().anyMatch(symptom -> symptom.fits(test)))
                .mapToDouble(FailedTest::pointsLost)
                .sum();
    }

    private long probesLost(Explanation explanation) {
        return probing.failures().stream()
                .map(Symptom::of)
                .filter(explanation.symptoms()::contains)
                .count();
    }
}
