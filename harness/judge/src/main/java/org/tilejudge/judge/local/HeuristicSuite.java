package org.tilejudge.judge.local;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.Effort;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.judge.batch.EstimateTable;
import org.tilejudge.judge.internal.sandbox.JudgeFaultException;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.judge.reference.SearchCost;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Layers;
import org.tilejudge.support.LruMap;
import org.tilejudge.support.Progress;
import org.tilejudge.worker.wire.Task;

/**
 * A heuristic's one test. It estimates every solvable board in the sandbox, and the rest follows from those numbers.
 */
record HeuristicSuite(Question.Estimates asked, BatchProgram program) implements TestSuite {

    private static final String NAME = "all-boards";

    /** At this many times the reference's nodes, a heuristic is hardly better than none. */
    private static final double WORST_NODE_RATIO = 100;

    /** A class's heuristics all meet the same boards and the same reference. */
    private static final Map<Board, List<Board>> BOARDS = Collections.synchronizedMap(new LruMap<>(2));

    private static final Map<Question.Estimates, int[]> REFERENCE_VALUES = Collections.synchronizedMap(new LruMap<>(2));
    private static final Map<Question.Estimates, Double> REFERENCE_NODES = new ConcurrentHashMap<>();

    private record Outcome(Verdict verdict, double score, Message explanation) {

        static Outcome wrong(Message explanation) {
            return new Outcome(Verdict.WA, 0, explanation);
        }
    }

    @Override
    public void run(Consumer<TestResult> onTest) throws IOException {
        List<Board> boards = BOARDS.computeIfAbsent(asked.goal(), Layers::all);
        EstimateTable estimates;
        try {
            estimates =
                    EstimateTable.gather(program, asked.goal(), boards, Task.Estimate.Clock.ALL_BOARDS, Progress.NONE);
        } catch (IllegalStateException workerFailed) {
            throw new JudgeFaultException(Message.reasonOf(workerFailed), workerFailed);
        }
        Outcome outcome = outcome(boards, estimates);
        onTest.accept(new TestResult(
                NAME,
                outcome.verdict,
                outcome.score,
                estimates.cost().cpu(),
                estimates.cost().memory(),
                outcome.explanation.english(),
                null,
                null,
                "",
                "",
                "",
                Effort.UNKNOWN,
                1,
                outcome.explanation,
                "",
                null));
    }

    private Outcome outcome(List<Board> boards, EstimateTable estimates) {
        BoardFailure failure = estimates.failure();
        if (failure != null) {
            return new Outcome(
                    failure.verdict(),
                    0,
                    // A worker whose heap runs out takes its last estimates along, so the board isn't known.
                    failure.verdict() == Verdict.TLE || failure.verdict() == Verdict.MLE
                            ? Message.of("heuristic.on-all", failure.message())
                            : Message.of("heuristic.on-board", Layout.compact(failure.board()), failure.message()));
        }
        // A* takes a guess below 0 for 0.
        if (IntStream.range(1, boards.size())
                .allMatch(index -> Math.max(0, estimates.at(index)) == Math.max(0, estimates.at(1)))) {
            return Outcome.wrong(Reasons.CONSTANT_ESTIMATE);
        }
        return asked.aim() == Question.Estimates.Aim.SAME_VALUES ? values(boards, estimates) : nodes(boards, estimates);
    }

    private Outcome values(List<Board> boards, EstimateTable estimates) {
        Heuristic reference = LoadedReferences.heuristic(asked.reference());
        int[] wanted = REFERENCE_VALUES.computeIfAbsent(
                asked,
                same -> boards.stream()
                        .mapToInt(board -> reference.estimate(board, asked.goal()))
                        .toArray());
        int[] wrong = IntStream.range(0, boards.size())
                .filter(index -> estimates.at(index) != wanted[index])
                .toArray();
        return wrong.length == 0
                ? new Outcome(Verdict.AC, 1, Message.of("heuristic.same", asked.reference()))
                : Outcome.wrong(Message.of(
                        "heuristic.differs", asked.reference(), nearest(wrong, boards, estimates), wanted[wrong[0]]));
    }

    private Outcome nodes(List<Board> boards, EstimateTable estimates) {
        Distances distances = Distances.to(asked.goal());
        int[] tooHigh = IntStream.range(0, boards.size())
                .filter(index ->
                        estimates.at(index) > distances.from(boards.get(index)).orElseThrow())
                .toArray();
        if (tooHigh.length > 0) {
            return Outcome.wrong(Message.of(
                    "heuristic.too-high",
                    nearest(tooHigh, boards, estimates),
                    distances.from(boards.get(tooHigh[0])).orElseThrow()));
        }
        double nodes = SearchCost.of(estimates, asked.goal()).meanExpanded();
        double referenceNodes = REFERENCE_NODES.computeIfAbsent(
                asked,
                same -> SearchCost.of(LoadedReferences.heuristic(asked.reference()), asked.goal())
                        .meanExpanded());
        double ratio = Math.max(1, nodes / Math.max(1, referenceNodes));
        return new Outcome(
                Verdict.AC,
                0.5 + 0.5 * Math.max(0, 1 - Math.log(ratio) / Math.log(WORST_NODE_RATIO)),
                Message.of("heuristic.admissible", Math.round(nodes), Math.round(referenceNodes), asked.reference()));
    }

    private static Message nearest(int[] wrong, List<Board> boards, EstimateTable estimates) {
        return Message.of(
                "heuristic.nearest",
                Message.of("text.boards", wrong.length),
                Layout.compact(boards.get(wrong[0])),
                estimates.at(wrong[0]));
    }
}
