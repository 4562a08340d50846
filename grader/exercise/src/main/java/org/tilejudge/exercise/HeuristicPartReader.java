package org.tilejudge.exercise;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Yaml;

/** Reads a part that asks for a {@code Heuristic}. */
record HeuristicPartReader(String id, Yaml yaml) {

    private static final Limits FOR_ALL_BOARDS = Limits.DEFAULT.withTime(Duration.ofSeconds(20));

    Exercise exercise() {
        PartKeys keys = new PartKeys(yaml);
        keys.refuse(
                Message.of("exercise.for.heuristic"),
                "problem",
                "distances",
                "unreachable",
                "hidden-tests",
                "public-tests",
                PartReader.ALGORITHM,
                RunKeys.KEY);
        Board goal = keys.goal().orElseGet(() -> PartKeys.usualGoal("3x3"));
        if (!ShortestPaths.hasTable(goal)) {
            throw yaml.fault(Message.of("exercise.heuristic.too-large", Distances.MOST_CELLS));
        }
        Limits limits = keys.limits(FOR_ALL_BOARDS);
        if (limits.steps() != null) {
            throw yaml.get("limits").fault(Message.of("exercise.heuristic.no-steps"));
        }
        Function<String, String> fitting = typed -> {
            LoadedReferences.heuristic(LoadedReferences.bareName(typed)).estimate(goal, goal);
            return LoadedReferences.bareName(typed);
        };
        Optional<String> match = yaml.value("match", fitting);
        match.ifPresent(same -> keys.refuse(Message.of("exercise.for.match"), "against"));
        Question question = new Question.Estimates(
                goal,
                match.isPresent() ? Question.Estimates.Aim.SAME_VALUES : Question.Estimates.Aim.FEW_NODES,
                match.or(() -> yaml.value("against", fitting)).orElse("manhattan"));
        return new Exercise.Judged(
                keys.className(),
                Problem.of(id, id, question, limits, List.of()),
                Exercise.Secrecy.PUBLIC,
                null,
                new Scoring.Optimality());
    }
}
