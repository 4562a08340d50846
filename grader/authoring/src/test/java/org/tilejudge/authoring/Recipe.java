package org.tilejudge.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.puzzle.SlipBoards;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

/**
 * Makes a shipped problem's tests from its {@code generator.yaml}. A board there is a distance, {@code farthest},
 * {@code random}, {@code unreachable}, or {@code slip} and its place among the public {@link SlipBoards}. It may go on
 * with {@code to} and a goal, or {@code corner}, {@code edge} or {@code centre} for a random goal with its blank there.
 */
final class Recipe {
    private static final Map<String, List<Integer>> BLANKS =
            Map.of("corner", List.of(0, 2, 6, 8), "edge", List.of(1, 3, 5, 7), "centre", List.of(4));

    private final Problem problem;
    private final Yaml recipe;
    private final Random random;

    Recipe(Path folder) throws IOException {
        problem = Problems.read(folder);
        recipe = Yaml.parse("generator.yaml", Files.readString(folder.resolve("generator.yaml")), "seed", "tests");
        random = new Random(recipe.get("seed").as(Texts::integer));
    }

    /** Returns every generated file's text, by its path in the problem's folder. */
    Map<String, String> files() {
        List<TestCase> tests = new ArrayList<>();
        recipe.get("tests")
                .entries()
                .forEach((name, boards) -> tests.add(TestCase.of(
                        name,
                        problem.format()
                                .writeInput(boards.entries().values().stream()
                                        .map(board -> board.as(this::puzzle))
                                        .toList()))));
        Map<String, String> files = ProblemText.files(
                ReferenceMoves.recorded(problem.withTests(tests).withDriver("")));
        files.remove("problem.yaml");
        return files;
    }

    private Puzzle puzzle(String recipeLine) {
        String[] words = recipeLine.split(" to ");
        Board goal = words.length == 1 ? problem.format().goal() : goal(words[1]);
        long seed = random.nextLong();
        BoardGenerator boards = new BoardGenerator(goal, seed);
        String[] board = words[0].split(" ");
        Board start = switch (board[0]) {
            case "slip" ->
                SlipBoards.to(goal).shown(0, ShortestPaths.farthest(goal)).get(Texts.integer(board[1]) - 1);
            case "unreachable" -> boards.unreachable();
            case "random" -> boards.reachable();
            case "farthest" -> boards.at(ShortestPaths.farthest(goal));
            default ->
                ShortestPaths.hasTable(goal)
                        ? boards.at(Texts.integer(words[0]))
                        : ShortestPaths.sample(goal, Texts.integer(words[0]), 1, seed)
                                .get(0);
        };
        return new Puzzle(start, goal);
    }

    private Board goal(String word) {
        if (!BLANKS.containsKey(word)) {
            return Board.parse(word);
        }
        BoardGenerator boards = new BoardGenerator(problem.format().goal(), random.nextLong());
        return Stream.generate(() -> random.nextBoolean() ? boards.reachable() : boards.unreachable())
                .filter(board -> BLANKS.get(word).contains(board.blank()))
                .findFirst()
                .orElseThrow();
    }
}
