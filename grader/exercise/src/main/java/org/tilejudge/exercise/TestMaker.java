package org.tilejudge.exercise;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.check.Checker;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Parity;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Digests;
import org.tilejudge.support.Texts;

/** Makes a part's tests from a seed. A seed must give the same tests in every release, since marks hang on them. */
public final class TestMaker {
    /** Near enough to cost no time, and far enough to have many boards. */
    private static final int COMPANION_DISTANCE = 8;

    private static final int MOST_DRAWS = 20;

    private final Problem problem;
    private final Range range;
    private final Goals goals;
    private final Unreachable unreachable;
    private final Set<Puzzle> used = new HashSet<>();

    /** The distances that tests have. */
    public record Range(int nearest, int farthest) {
        /** Beyond this, a student's IDA* takes seconds for a large board. */
        private static final int USUAL_REACH = 36;

        /** Returns all distances that a table has, or else those that a plain search manages. */
        public static Range usual(Board goal) {
            return new Range(
                    0,
                    Math.min(
                            ShortestPaths.farthest(goal),
                            ShortestPaths.hasTable(goal) ? Integer.MAX_VALUE : USUAL_REACH));
        }

        /** Reads {@code 5-20} or {@code 12}. */
        public static Range parse(String text, Board goal) {
            Matcher ends = Pattern.compile("(\\d{1,3})(?:\\s*(?:[-–~]|\\.\\.|to)\\s*(\\d{1,3}))?")
                    .matcher(text.strip());
            int most = ShortestPaths.farthest(goal);
            if (ends.matches()) {
                int nearest = Integer.parseInt(ends.group(1));
                int farthest = Integer.parseInt(requireNonNullElse(ends.group(2), ends.group(1)));
                if (nearest <= farthest && farthest >= 1 && farthest <= most) {
                    return new Range(nearest, farthest);
                }
            }
            throw new InputException(Message.of("exercise.range", most, Texts.clip(text)));
        }

        /** Returns the distance of one of {@code count} tests that rise evenly to the farthest. */
        int at(int index, int count) {
            return count == 1 ? farthest : nearest + Math.round((float) index * (farthest - nearest) / (count - 1));
        }

        /** Returns a short distance of the other parity, so that no one answer fits both boards. */
        int companionOf(int distance) {
            int near = Math.max(nearest, Math.min(COMPANION_DISTANCE, farthest));
            if ((near - distance) % 2 != 0 || nearest == farthest) {
                return near;
            }
            return near < farthest ? near + 1 : near - 1;
        }
    }

    /** Whether tests may have other goals than the problem's. */
    public enum Goals {
        FIXED,
        /** Every second test has a goal of its own, if the input can name one. */
        ANY
    }

    /** Whether some boards can't reach their goal. */
    public enum Unreachable {
        SOME,
        NONE;

        /** Returns what a problem's own tests do. */
        public static Unreachable in(Problem problem) {
            return problem.tests().stream()
                            .flatMap(test -> problem.format().readInput(test.input()).stream())
                            .allMatch(puzzle -> Parity.reachable(puzzle.start(), puzzle.goal()))
                    ? NONE
                    : SOME;
        }
    }

    /** Makes tests in this problem's format. */
    public TestMaker(Problem problem, Range range, Goals goals, Unreachable unreachable) {
        this.problem = problem;
        this.range = range;
        this.goals = problem.format().layout() == Layout.START_AND_GOAL
                        && ShortestPaths.hasTable(problem.format().goal())
                ? goals
                : Goals.FIXED;
        this.unreachable = unreachable;
    }

    /** Refuses a goal for which no tests can be made. */
    public static Board playable(Board goal) {
        if (Math.min(goal.rows(), goal.columns()) < 2) {
            throw new InputException(Message.of("exercise.board-too-thin"));
        }
        return ShortestPaths.knownNearby(goal);
    }

    /** Returns tests that rise in distance. They repeat no board of an earlier call, where there are others. */
    public List<TestCase> make(String prefix, int count, String seed) {
        int hopeless = unreachable == Unreachable.SOME ? (count + 2) / 5 : 0;
        boolean many = problem.puzzles().boards() == Problem.Boards.MANY;
        List<TestCase> tests = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            // Each test has its own generator, so that one test's boards tell nothing of the next one's.
            long number = Digests.seed(prefix + index + "\n" + seed);
            Board goal = goal(index, number);
            BoardGenerator boards = new BoardGenerator(goal, number);
            int most = ShortestPaths.farthest(goal);
            IntFunction<Supplier<Board>> at = steps -> ShortestPaths.hasTable(goal)
                    ? () -> boards.at(steps)
                    : () -> ShortestPaths.sample(
                                    goal,
                                    steps,
                                    1,
                                    Arrays.hashCode(boards.reachable().tiles()))
                            .get(0);
            int distance = Math.min(most, many ? range.at(index, count) : range.at(index, count - hopeless));
            List<Puzzle> puzzles = new ArrayList<>();
            puzzles.add(fresh(goal, !many && index >= count - hopeless ? boards::unreachable : at.apply(distance)));
            if (many) {
                puzzles.add(fresh(goal, at.apply(Math.min(most, range.companionOf(distance)))));
            }
            // Beside the nearest boards, since a search that has no parity check goes through all boards for this one.
            if (many && index < hopeless) {
                puzzles.add(fresh(goal, boards::unreachable));
            }
            String input = problem.format().writeInput(puzzles);
            tests.add(new TestCase(
                    String.format(Locale.ROOT, "%s-%02d", prefix, index + 1),
                    input,
                    ShortestPaths.hasTable(goal) ? "" : Checker.shortestAnswers(problem.format(), input),
                    1,
                    Map.of()));
        }
        return tests;
    }

    private Board goal(int index, long seed) {
        Board usual = problem.format().goal();
        if (goals == Goals.FIXED || index % 2 == 0) {
            return usual;
        }
        BoardGenerator others = new BoardGenerator(usual, ~seed);
        return index % 4 == 1 ? others.unreachable() : others.reachable();
    }

    private Puzzle fresh(Board goal, Supplier<Board> starts) {
        Puzzle puzzle = new Puzzle(starts.get(), goal);
        for (int draw = 0; draw < MOST_DRAWS && !used.add(puzzle); draw++) {
            puzzle = new Puzzle(starts.get(), goal);
        }
        return puzzle;
    }
}
