package org.tilejudge.exercise;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Message;
import org.tilejudge.support.Yaml;

/** Reads one part of an assignment, or one problem of a contest. */
public record PartReader(
        String id,
        Yaml yaml,
        Supplier<String> seed,
        Draw draw,
        Function<String, NamedProblem> problems,
        Function<String, Path> files) {
    /** The keys that say how tests are drawn. */
    public static final List<String> DRAWING = List.of("distances", "unreachable", "hidden-tests", "public-tests");

    static final String OWN = "own";
    static final String ALGORITHM = "algorithm";

    enum Score {
        CORRECTNESS,
        OPTIMALITY,
        EFFICIENCY,
        HEURISTIC,
        MANUAL,
        HIDDEN
    }

    /** Returns the part, with its tests. */
    public Part part() {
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
                "match",
                ALGORITHM,
                Rubric.KEY,
                RunKeys.KEY,
                JavaPartReader.JUNIT,
                JavaPartReader.PUBLIC_JUNIT,
                JavaPartReader.API);
        Score score = yaml.choice("score", yaml.find(Rubric.KEY).isPresent() ? Score.MANUAL : Score.OPTIMALITY);
        if (score != Score.MANUAL) {
            keys().refuse(Message.of("exercise.for.judged"), Rubric.KEY);
        }
        Exercise exercise = switch (score) {
            case MANUAL -> manual();
            case HIDDEN -> new Exercise.Hidden();
            case HEURISTIC -> new HeuristicPartReader(id, yaml).exercise();
            default -> running(solving(score));
        };
        return part(id, yaml, exercise);
    }

    static Part part(String id, Yaml yaml, Exercise exercise) {
        if (!id.matches("\\p{L}[\\p{L}\\d+_-]{0,39}")) {
            throw yaml.fault(Message.of("exercise.part.id"));
        }
        return new Part(
                id,
                yaml.value("title", String::strip).orElse(id),
                yaml.get("points").as(Points::parse),
                exercise,
                yaml.value(ALGORITHM, Algorithm::named).orElse(null));
    }

    /** Returns what these keys ask for where a passed test earns its optimality. */
    public Exercise.Judged forOptimality() {
        return solving(Score.OPTIMALITY);
    }

    /** Returns what these keys ask for where the problem itself says which paths earn all. */
    public Exercise.Judged asTheProblemScores() {
        boolean takesAny = base().question() instanceof Question.Puzzles asked && asked.wants() == Problem.Wants.ANY;
        return solving(takesAny ? Score.CORRECTNESS : Score.OPTIMALITY);
    }

    /** Returns those of the {@link #DRAWING} keys that are given, as they are written. */
    public Map<String, String> drawing() {
        Map<String, String> given = new TreeMap<>();
        DRAWING.forEach(key -> yaml.value(key, String::strip).ifPresent(text -> given.put(key, text)));
        return given;
    }

    private Problem base() {
        return yaml.value("problem", problems)
                .map(NamedProblem::problem)
                .orElseGet(() -> Problems.named(NamedProblem.USUAL));
    }

    private Exercise manual() {
        keys().refuse(
                        Message.of("exercise.for.manual"),
                        yaml.entries().keySet().stream()
                                .filter(key -> !List.of("title", "points", "score", Rubric.KEY)
                                        .contains(key))
                                .toArray(String[]::new));
        Points most = yaml.get("points").as(Points::parse);
        return new Exercise.Manual(
                yaml.find(Rubric.KEY).map(items -> Rubric.read(items, most)).orElse(Rubric.NONE));
    }

    private Exercise.Judged running(Exercise.Judged exercise) {
        return yaml.find(RunKeys.KEY)
                .map(run -> RunKeys.read(run, files, exercise::running))
                .or(() -> Optional.ofNullable(exercise.scored().run()).map(exercise::running))
                .orElse(exercise);
    }

    private Exercise.Judged solving(Score score) {
        Optional<NamedProblem> named = yaml.value("problem", problems);
        named.ifPresent(problem -> keys().refuse(Message.of("exercise.for.problem"), "size", "goal"));
        Problem base = named.map(NamedProblem::problem).orElseGet(() -> Problems.named(NamedProblem.USUAL));
        if (!(base.question() instanceof Question.Puzzles asked)) {
            return otherExercise(score, base);
        }
        Format format = asked.format();
        Board goal = keys().goal().orElse(format.goal());
        Problem problem = base.withLimits(keys().limits(base.limits()))
                .withQuestion(new Question.Puzzles(
                        new Format(format.layout(), format.notation(), format.unreachable(), goal),
                        asked.boards(),
                        wants(score, asked),
                        asked.mostMoves()));
        Scoring scoring = scoring(score, problem);
        if (named.isPresent() && yaml.value("public-tests", OWN::equals).orElse(false)) {
            keys().refuse(Message.of("exercise.for.public"), "distances", "unreachable", "hidden-tests");
            return new Exercise.Judged(
                    keys().className(),
                    posed(problem, named.get().tests(draw), scoring),
                    Exercise.Secrecy.PUBLIC,
                    null,
                    scoring);
        }
        DrawingKeys drawing = new DrawingKeys(yaml);
        DrawnTests drawn = new DrawnTests(drawing, draw, problem, base, scoring);
        List<TestCase> examples = drawn.examples(id);
        boolean hasOwn =
                named.filter(own -> own.secrecy() == Exercise.Secrecy.HIDDEN).isPresent()
                        && !drawing.asksForHiddenTests();
        List<TestCase> hidden = hasOwn ? base.tests() : drawn.hidden(id + "\n" + seed.get());
        return new Exercise.Judged(
                keys().className(),
                posed(problem, hidden, scoring),
                Exercise.Secrecy.HIDDEN,
                examples.isEmpty() ? null : posed(problem, examples, scoring),
                scoring,
                Exercise.Disclosure.VERDICTS,
                hasOwn ? TestMaker.Goals.FIXED : drawing.goals(problem));
    }

    /** Another kind of exercise has only its own tests, each right or wrong. */
    private Exercise.Judged otherExercise(Score score, Problem base) {
        keys().refuse(
                        Message.of("exercise.for.no-puzzle"),
                        "distances",
                        "unreachable",
                        "hidden-tests",
                        "public-tests",
                        "against",
                        "match",
                        ALGORITHM);
        if (score == Score.EFFICIENCY) {
            throw yaml.get("score").fault(Message.of("exercise.no-reference"));
        }
        return new Exercise.Judged(
                keys().className(),
                base.withLimits(keys().limits(base.limits())),
                Exercise.Secrecy.HIDDEN,
                null,
                new Scoring.Correctness());
    }

    /** Where a problem takes any path, a part may still pay more for a shorter one. */
    private static Problem.Wants wants(Score score, Question.Puzzles base) {
        if (base.wants() == Problem.Wants.SHORTEST) {
            return base.wants();
        }
        return score == Score.CORRECTNESS ? Problem.Wants.ANY : Problem.Wants.RATIO;
    }

    private Scoring scoring(Score score, Problem problem) {
        Board goal = problem.format().goal();
        Function<String, String> fitting = typed -> {
            LoadedReferences.solver(LoadedReferences.bareName(typed)).solve(goal, goal);
            return LoadedReferences.bareName(typed);
        };
        if (score == Score.EFFICIENCY) {
            keys().refuse(Message.of("exercise.for.efficiency"), "match");
            return yaml.value("against", fitting)
                    .map(Scoring.Efficiency::new)
                    .orElseGet(() -> Scoring.Efficiency.usualFor(problem));
        }
        keys().refuse(Message.of("exercise.for.no-efficiency"), "against");
        if (score == Score.CORRECTNESS) {
            keys().refuse(Message.of("exercise.for.correctness"), "match");
            return new Scoring.Correctness();
        }
        return yaml.value("match", fitting).<Scoring>map(Scoring.Match::new).orElseGet(Scoring.Optimality::new);
    }

    private Problem posed(Problem problem, List<TestCase> tests, Scoring scoring) {
        if (!(scoring instanceof Scoring.Match match)) {
            return problem.withTests(tests);
        }
        if (problem.puzzles().wants() == Problem.Wants.SHORTEST) {
            throw yaml.get("match").fault(Message.of("exercise.only-shortest"));
        }

        return match.recordedIn(problem.withTests(tests));
    }

    private PartKeys keys() {
        return new PartKeys(yaml);
    }
}
