package org.tilejudge.lab;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.program.StructureCheck;
import org.tilejudge.message.InputException;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.support.Progress;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Task;

/** Examines heuristics for marks, on every solvable board. Any number of threads may share it. */
public final class Examiner implements AutoCloseable {
    private final Sandbox sandbox;
    private final Map<Board, List<Board>> boardsByGoal = new ConcurrentHashMap<>();
    private final Map<Yardstick, Double> referenceNodes = new ConcurrentHashMap<>();
    private @Nullable Engine engine;

    private record Yardstick(String reference, Board goal) {}

    private record Word(
            Verdict verdict,
            String message,
            boolean constant,
            @Nullable Double nodeRatio) {
        static Word wrong(String message) {
            return new Word(Verdict.WA, message, false, null);
        }
    }

    /** Starts nothing yet. */
    public Examiner(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    /**
     * Whatever the submission does is a verdict, and so is our own failure.
     *
     * @throws InputException if the class is missing, or several could be meant
     */
    public Exam.Outcome examine(Exam exam) {
        Size memory = exam.limits().memory();
        try {
            EntryPoint.Wish wish = new EntryPoint.Wish(List.of(EntryPoint.Kind.HEURISTIC), exam.className());
            Program program = engine().build(exam.submission(), wish, exam.tables(), memory);
            StructureCheck structure = StructureCheck.start(exam.submission(), program);
            Subject subject =
                    new Subject(exam.submission().name(), engine(), program, exam.limits(), engine().setting(memory));
            Word word = examine(exam, subject);
            return new Exam.Outcome(
                    word.verdict(),
                    word.message(),
                    word.constant(),
                    word.nodeRatio(),
                    structure.findings(),
                    subject.isolation());
        } catch (CompileError e) {
            return unrun(e.verdict(), e);
        } catch (IOException | IllegalStateException e) {
            return unrun(Verdict.JE, e);
        }
    }

    @Override
    public synchronized void close() {
        if (engine != null) {
            engine.close();
        }
    }

    private synchronized Engine engine() {
        if (engine == null) {
            engine = new Engine(sandbox);
        }
        return engine;
    }

    private Word examine(Exam exam, Subject subject) {
        Board goal = exam.goal();
        List<Board> boards = boardsByGoal.computeIfAbsent(goal, Layers::all);
        Estimates estimates = Estimates.gather(subject, goal, boards, Task.Estimate.Clock.ALL_BOARDS, Progress.NONE);
        Failure failure = estimates.failure();
        if (failure != null) {
            String where = failure.verdict() == Verdict.TLE ? "all boards together" : Layout.compact(failure.board());
            return new Word(failure.verdict(), "on " + where + ": " + failure.message(), false, null);
        }
        // A* takes a guess below 0 for 0.
        if (boards.stream()
                        .skip(1)
                        .map(board -> Math.max(0, estimates.estimate(board, goal)))
                        .distinct()
                        .limit(2)
                        .count()
                < 2) {
            return new Word(Verdict.WA, "it gives the same estimate for every board", true, null);
        }
        return exam.aim() == Exam.Aim.SAME_VALUES ? values(exam, boards, estimates) : nodes(exam, boards, estimates);
    }

    private static Word values(Exam exam, List<Board> boards, Estimates estimates) {
        Board goal = exam.goal();
        Heuristic wanted = OurOwn.heuristic(exam.reference());
        List<Board> wrong = boards.stream()
                .filter(board -> estimates.estimate(board, goal) != wanted.estimate(board, goal))
                .toList();
        return wrong.isEmpty()
                ? new Word(Verdict.AC, "", false, null)
                : Word.wrong("it differs from " + exam.reference() + " on " + nearest(wrong, estimates, goal)
                        + " where " + wanted.estimate(wrong.get(0), goal) + " is wanted");
    }

    private Word nodes(Exam exam, List<Board> boards, Estimates estimates) {
        Board goal = exam.goal();
        Distances distances = Distances.to(goal);
        List<Board> tooHigh = boards.stream()
                .filter(board ->
                        estimates.estimate(board, goal) > distances.from(board).orElseThrow())
                .toList();
        if (!tooHigh.isEmpty()) {
            return Word.wrong("it guesses too high on " + nearest(tooHigh, estimates, goal) + " where the distance is "
                    + distances.from(tooHigh.get(0)).orElseThrow());
        }
        double own = Auditor.search(estimates, goal).meanExpanded();
        double theirs = referenceNodes.computeIfAbsent(
                new Yardstick(exam.reference(), goal),
                same -> Auditor.search(OurOwn.heuristic(exam.reference()), goal).meanExpanded());
        String message = String.format(
                Locale.ROOT,
                "it is admissible; A* expands %,.0f nodes a board with it, and %,.0f with %s",
                own,
                theirs,
                exam.reference());
        return new Word(Verdict.AC, message, false, own / Math.max(1, theirs));
    }

    private static String nearest(List<Board> wrong, Estimates estimates, Board goal) {
        return Texts.count(wrong.size(), "board") + "; the nearest to the goal is " + Layout.compact(wrong.get(0))
                + ", with " + estimates.estimate(wrong.get(0), goal);
    }

    private static Exam.Outcome unrun(Verdict verdict, Exception cause) {
        return new Exam.Outcome(verdict, String.valueOf(cause.getMessage()), false, null, List.of(), null);
    }
}
