package org.tilejudge.judge.problem;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.api.Solver;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.internal.io.Texts;
import org.tilejudge.judge.internal.io.Yaml;
import org.tilejudge.judge.submission.References;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Distances;

/**
 * Makes a problem's tests from its {@code generator.yaml}. A board there is a distance, {@code farthest} or
 * {@code unreachable}, and may go on with {@code to} and a goal, or {@code corner}, {@code edge} or {@code centre} for
 * a random goal with its blank there.
 */
final class ProblemGenerator {

    private static final List<String> RECORDED = List.of("bfs", "iddfs+", "paper");
    private static final Map<String, List<Integer>> BLANKS =
            Map.of("corner", List.of(0, 2, 6, 8), "edge", List.of(1, 3, 5, 7), "centre", List.of(4));

    private final Format format;
    private final Yaml recipe;
    private final Random random;

    ProblemGenerator(Path folder) throws IOException {
        Yaml problem = Yaml.parse(
                "problem.yaml",
                Files.readString(folder.resolve("problem.yaml")),
                "title",
                "goal",
                "input",
                "boards",
                "output",
                "unreachable",
                "wants",
                "limits");
        format = ProblemFile.format(problem);
        recipe = Yaml.parse("generator.yaml", Files.readString(folder.resolve("generator.yaml")), "seed", "tests");
        random = new Random(recipe.get("seed").as(Texts::integer));
    }

    /** Returns every generated file's text, by its path in the problem's folder. */
    Map<String, String> files() throws ReflectiveOperationException {
        Map<String, String> files = new TreeMap<>();
        StringBuilder records = new StringBuilder(
                "# Generated: each reference's moves, summed over a test's boards.\nschema: 1\nmoves:\n");
        for (Map.Entry<String, Yaml> test : recipe.get("tests").entries().entrySet()) {
            List<Puzzle> puzzles = test.getValue().entries().values().stream()
                    .map(board -> board.as(this::puzzle))
                    .toList();
            files.put("tests/" + test.getKey() + ".in", format.writeInput(puzzles));
            files.put(
                    "tests/" + test.getKey() + ".ans",
                    puzzles.stream()
                            .map(puzzle -> format.writeAnswer(shortest(puzzle)) + "\n")
                            .collect(joining()));
            StringJoiner moves = new StringJoiner(", ", "  " + test.getKey() + ": {", "}\n");
            for (String name : RECORDED) {
                Solver solver = (Solver) Class.forName(References.named(name).entry())
                        .getConstructor()
                        .newInstance();
                moves.add(name + ": "
                        + puzzles.stream()
                                .mapToInt(puzzle -> solver.solve(puzzle.start(), puzzle.goal())
                                        .orElse(List.of())
                                        .size())
                                .sum());
            }
            records.append(moves);
        }
        files.put("references.yaml", records.toString());
        return files;
    }

    private Puzzle puzzle(String recipeLine) {
        String[] words = recipeLine.split(" to ");
        Board goal = words.length == 1 ? format.goal() : goal(words[1]);
        BoardGenerator boards = new BoardGenerator(goal, random.nextLong());
        Board start = switch (words[0]) {
            case "unreachable" -> boards.unreachable();
            case "farthest" -> boards.at(Distances.to(goal).farthest());
            default -> boards.at(Texts.integer(words[0]));
        };
        return new Puzzle(start, goal);
    }

    private Board goal(String word) {
        if (!BLANKS.containsKey(word)) {
            return Board.parse(word);
        }
        BoardGenerator boards = new BoardGenerator(format.goal(), random.nextLong());
        return Stream.generate(() -> random.nextBoolean() ? boards.reachable() : boards.unreachable())
                .filter(board -> BLANKS.get(word).contains(board.blank()))
                .findFirst()
                .orElseThrow();
    }

    private static Optional<List<Move>> shortest(Puzzle puzzle) {
        Distances distances = Distances.to(puzzle.goal());
        if (distances.from(puzzle.start()).isEmpty()) {
            return Optional.empty();
        }
        List<Move> path = new ArrayList<>();
        Board board = puzzle.start();
        while (!board.equals(puzzle.goal())) {
            Board from = board;
            path.add(Collections.min(
                    from.moves(),
                    Comparator.comparingInt(
                            move -> distances.from(from.move(move)).orElseThrow())));
            board = from.move(path.get(path.size() - 1));
        }
        return Optional.of(path);
    }
}
