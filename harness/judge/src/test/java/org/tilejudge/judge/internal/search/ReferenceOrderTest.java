package org.tilejudge.judge.internal.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.judge.search.Search;
import org.tilejudge.judge.submission.References;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.worker.wire.PackedBoards;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.SearchLog;
import org.tilejudge.worker.wire.Task;

/** A reference tells its listener what it does, so what is read from the same run without that can be checked. */
@Tag("slow")
class ReferenceOrderTest {

    private static final Set<SearchLog.Kind> TOLD =
            Set.of(SearchLog.Kind.ROUND, SearchLog.Kind.GENERATED, SearchLog.Kind.EXPANDED, SearchLog.Kind.PRUNED);
    private static final Board GOAL = Board.parse("123804765");
    private static final Limits LIMITS = Limits.DEFAULT.withTime(Duration.ofSeconds(30));

    @AutoClose
    private static final Engine ENGINE = new Engine(Sandbox.AUTO);

    @Test
    void theObservedOrderIsTheListenersOrIsNotSeen() throws Exception {
        Set<String> seen = new TreeSet<>();
        for (String name : References.names()) {
            try (ObservingSession session = observing(name)) {
                for (int distance : List.of(5, 9, 12)) {
                    Puzzle puzzle = new Puzzle(new BoardGenerator(GOAL, distance).at(distance), GOAL);
                    SearchLog log = run(session, puzzle);
                    Search observed = session.search(withoutTheListener(log), puzzle);

                    assertThat(JudgeJson.MAPPER.readValue(JudgeJson.MAPPER.writeValueAsBytes(observed), Search.class))
                            .as("as the cache keeps it")
                            .isEqualTo(observed);
                    if (observed.isSeen()) {
                        seen.add(name);
                        assertThat(observed.expansions())
                                .as("%s on %s", name, puzzle)
                                .extracting(Search.Node::board)
                                .isEqualTo(told(log));
                    }
                }
            }
        }
        assertThat(seen).containsExactly("astar", "beam", "dls", "idastar", "iddfs", "iddfs+", "iddfs+bloom", "paper");
    }

    private static ObservingSession observing(String name) throws Exception {
        Submission reference = References.named(name);
        Program program = ENGINE.build(
                reference,
                EntryPoint.Wanted.of(EntryPoint.Kind.SOLVER, reference.entry()),
                ProvidedCode.NONE,
                Job.Tables.ALLOWED,
                LIMITS.memory());
        return new ObservingSession(ENGINE, program, file -> file, LIMITS.memory(), Task.Observe.Extent.WHOLE);
    }

    private static SearchLog run(ObservingSession session, Puzzle puzzle) {
        Format format = new Format(Layout.START_AND_GOAL, Notation.COUNT_AND_MOVES, "-1", GOAL);
        Task task = new Task.Solve(format, UTF_8.encode(format.writeInput(List.of(puzzle))));
        session.workerFor(puzzle).apply(new RunRequest(task, new RunLimits(LIMITS).budget()));
        return session.lastLog();
    }

    private static SearchLog withoutTheListener(SearchLog log) {
        return new SearchLog(
                log.channels(),
                log.events().stream()
                        .filter(event -> !TOLD.contains(log.channelOf(event).kind()))
                        .toList(),
                log.complete());
    }

    private static List<Board> told(SearchLog log) {
        return log.events().stream()
                .filter(event -> log.channelOf(event).kind() == SearchLog.Kind.EXPANDED)
                .map(event -> PackedBoards.unpack(event.board(), GOAL))
                .toList();
    }
}
