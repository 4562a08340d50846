package org.tilejudge.course.assignment;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.course.Points;
import org.tilejudge.formats.Format;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.codec.LimitKeys;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.References;
import org.tilejudge.lab.Exam;
import org.tilejudge.lab.OurOwn;
import org.tilejudge.message.InputException;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

/** Reads one part of an assignment, or one problem of a contest. */
public record PartKeys(String id, Yaml yaml, Supplier<String> seed, Function<String, Named> problems) {
    private static final int HIDDEN_TESTS = 10;
    private static final int PUBLIC_TESTS = 3;
    private static final int MOST_TESTS = 200;
    private static final String OWN = "own";
    private static final Limits FOR_ALL_BOARDS = Limits.DEFAULT.withTime(Duration.ofSeconds(20));

    /** A problem, and whether its own tests could serve as hidden ones. */
    public record Named(Problem problem, Work.Secrecy secrecy) {}

    private enum Score {
        CORRECTNESS,
        OPTIMALITY,
        EFFICIENCY,
        HEURISTIC,
        MANUAL
    }

    Part part() {
        if (!id.matches("\\p{L}[\\p{L}\\d+_-]{0,39}")) {
            throw yaml.fault("a part starts with a short name of letters, digits and hyphens, such as bfs:");
        }
        yaml.only(
                "title",
                "points",
                "score",
                "class",
                "problem",
                "size",
                "goal",
                "distances",
                "unreachable",
                "hidden-tests",
                "public-tests",
                "limits",
                "against",
                "match");
        Score score =
                yaml.find("score").map(value -> value.choice(Score.values())).orElse(Score.OPTIMALITY);
        Work work = switch (score) {
            case MANUAL -> manual();
            case HEURISTIC -> estimating();
            default -> solving(score);
        };
        return new Part(
                id, value("title", String::strip).orElse(id), yaml.get("points").as(Points::parse), work);
    }

    /** Returns what these keys ask for where a passed test earns its optimality. */
    public Work.Solving forOptimality() {
        return solving(Score.OPTIMALITY);
    }

    private Work manual() {
        refuse(
                "a manual part",
                yaml.entries().keySet().stream()
                        .filter(key -> !List.of("title", "points", "score").contains(key))
                        .toArray(String[]::new));
        return new Work.Manual();
    }

    private Work estimating() {
        refuse(
                "a heuristic, which gets every board",
                "problem",
                "distances",
                "unreachable",
                "hidden-tests",
                "public-tests");
        Board goal = goal(value("size", PartKeys::usualGoal)).orElseGet(() -> usualGoal("3x3"));
        if (!ShortestPaths.hasTable(goal)) {
            throw yaml.fault(
                    "a heuristic gets every board, so they may have at most " + Distances.MOST_CELLS + " cells");
        }
        Limits limits = limits(FOR_ALL_BOARDS);
        if (limits.steps() != null) {
            throw yaml.get("limits").fault("a heuristic's steps are not counted");
        }
        Function<String, String> fitting = typed -> {
            OurOwn.heuristic(reference(typed)).estimate(goal, goal);
            return reference(typed);
        };
        Optional<String> match = value("match", fitting);
        match.ifPresent(same -> refuse("a part with match", "against"));
        return new Work.Estimating(
                className(),
                goal,
                limits,
                match.isPresent() ? Exam.Aim.SAME_VALUES : Exam.Aim.FEW_NODES,
                match.or(() -> value("against", fitting)).orElse("manhattan"));
    }

    private Work.Solving solving(Score score) {
        Optional<Named> named = value("problem", problems);
        named.ifPresent(problem -> refuse("a part with a problem", "size", "goal"));
        Problem base = named.map(Named::problem).orElseGet(() -> Problems.named("eight"));
        if (!(base.question() instanceof Question.Puzzles asked)) {
            return exercise(score, base);
        }
        Format format = asked.format();
        Board goal = goal(value("size", PartKeys::usualGoal)).orElse(format.goal());
        Problem problem = base.withLimits(limits(base.limits()))
                .withQuestion(new Question.Puzzles(
                        new Format(format.layout(), format.notation(), format.unreachable(), goal),
                        asked.boards(),
                        wants(score, asked),
                        asked.mostMoves()));
        Measure measure = measure(score, goal);
        if (named.isPresent() && value("public-tests", OWN::equals).orElse(false)) {
            refuse("a part whose tests are all public", "distances", "unreachable", "hidden-tests");
            return new Work.Solving(
                    className(), posed(problem, base.tests(), measure), Work.Secrecy.PUBLIC, null, measure);
        }
        TestMaker maker = new TestMaker(
                problem,
                value("distances", text -> TestMaker.Range.parse(text, goal))
                        .orElseGet(() -> TestMaker.Range.usual(goal)),
                yaml.find("goal").isPresent() ? TestMaker.Goals.FIXED : TestMaker.Goals.ANY,
                yaml.find("unreachable")
                        .map(value -> value.choice(TestMaker.Unreachable.values()))
                        .orElseGet(() -> TestMaker.Unreachable.in(base)));
        List<TestCase> examples = maker.make("public", count("public-tests", 0).orElse(PUBLIC_TESTS), id);
        boolean hasOwn = named.filter(own -> own.secrecy() == Work.Secrecy.HIDDEN)
                        .isPresent()
                && yaml.find("distances").or(() -> yaml.find("hidden-tests")).isEmpty();
        List<TestCase> hidden = hasOwn
                ? base.tests()
                : maker.make("hidden", count("hidden-tests", 1).orElse(HIDDEN_TESTS), id + "\n" + seed.get());
        return new Work.Solving(
                className(),
                posed(problem, hidden, measure),
                Work.Secrecy.HIDDEN,
                examples.isEmpty() ? null : posed(problem, examples, measure),
                measure);
    }

    /** Another kind of exercise has only its own tests, each right or wrong. */
    private Work.Solving exercise(Score score, Problem base) {
        refuse(
                "a problem that is no puzzle",
                "distances",
                "unreachable",
                "hidden-tests",
                "public-tests",
                "against",
                "match");
        if (score == Score.EFFICIENCY) {
            throw yaml.get("score").fault("no reference solves this problem");
        }
        return new Work.Solving(
                className(),
                base.withLimits(limits(base.limits())),
                Work.Secrecy.HIDDEN,
                null,
                new Measure.Correctness());
    }

    /** Where a problem takes any path, a part may still pay more for a shorter one. */
    private static Problem.Wants wants(Score score, Question.Puzzles base) {
        if (base.wants() == Problem.Wants.SHORTEST) {
            return base.wants();
        }
        return score == Score.CORRECTNESS ? Problem.Wants.ANY : Problem.Wants.RATIO;
    }

    private Measure measure(Score score, Board goal) {
        Function<String, String> fitting = typed -> {
            OurOwn.solver(reference(typed)).solve(goal, goal);
            return reference(typed);
        };
        if (score == Score.EFFICIENCY) {
            refuse("a part that scores efficiency", "match");
            return new Measure.Efficiency(
                    value("against", fitting).orElse(ShortestPaths.hasTable(goal) ? "bfs" : "beam"));
        }
        refuse("a part that doesn't score efficiency", "against");
        if (score == Score.CORRECTNESS) {
            refuse("a part that scores correctness", "match");
            return new Measure.Correctness();
        }
        return value("match", fitting).<Measure>map(Measure.Match::new).orElseGet(Measure.Optimality::new);
    }

    private Problem posed(Problem problem, List<TestCase> tests, Measure measure) {
        if (!(measure instanceof Measure.Match match)) {
            return problem.withTests(tests);
        }
        if (problem.puzzles().wants() == Problem.Wants.SHORTEST) {
            throw yaml.get("match").fault("this problem takes only shortest paths");
        }

        return problem.withTests(tests.stream()
                .map(test -> {
                    int moves = OurOwn.moves(match.reference(), problem.format().readInput(test.input()));
                    return new TestCase(
                            test.name(), test.input(), test.answer(), test.weight(), Map.of(match.reference(), moves));
                })
                .toList());
    }

    private Optional<Board> goal(Optional<Board> sized) {
        return value("goal", text -> {
                    Board goal = TestMaker.playable(Board.parse(text));
                    if (sized.isPresent() && !Shape.of(goal).equals(Shape.of(sized.get()))) {
                        throw new InputException(
                                "this is " + Shape.of(goal) + ", but the size is " + Shape.of(sized.get()));
                    }
                    return goal;
                })
                .or(() -> sized);
    }

    private static Board usualGoal(String size) {
        return TestMaker.playable(Shape.parse(size).goal());
    }

    private Optional<Integer> count(String key, int least) {
        return value(key, text -> {
            int count = Texts.integer(text);
            if (count < least || count > MOST_TESTS) {
                throw new InputException("expected a number from " + least + " to " + MOST_TESTS);
            }
            return count;
        });
    }

    private @Nullable String className() {
        return value("class", text -> {
                    String name = text.strip().replaceFirst("\\.java$", "");
                    if (!SourceVersion.isName(name)) {
                        throw new InputException("'" + Texts.clip(name) + "' is no name of a class");
                    }
                    return name;
                })
                .orElse(null);
    }

    private Limits limits(Limits usual) {
        return yaml.find("limits").map(own -> LimitKeys.read(own, usual)).orElse(usual);
    }

    private static String reference(String typed) {
        return typed.replace(References.PREFIX, "").strip();
    }

    private <T> Optional<T> value(String key, Function<String, T> converter) {
        return yaml.find(key).map(value -> value.as(converter));
    }

    private void refuse(String what, String... keys) {
        for (String key : keys) {
            if (yaml.find(key).isPresent()) {
                throw yaml.get(key).fault("this key has no meaning for " + what);
            }
        }
    }
}
