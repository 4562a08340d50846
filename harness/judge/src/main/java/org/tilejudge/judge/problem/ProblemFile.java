package org.tilejudge.judge.problem;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.internal.io.LimitKeys;
import org.tilejudge.judge.internal.io.Texts;
import org.tilejudge.judge.internal.io.Yaml;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Shape;

/** Reads {@code problem.yaml}, and {@code references.yaml} beside it. */
final class ProblemFile {

    static final String NAME = "problem.yaml";

    private static final String RECORDS = "references.yaml";

    private ProblemFile() {}

    static Problem read(String id, Folder folder) {
        Yaml yaml = Yaml.parse(
                folder.place(NAME),
                folder.text(NAME),
                "title",
                "goal",
                "input",
                "boards",
                "output",
                "unreachable",
                "wants",
                "limits",
                "weights");
        Format format = format(yaml);
        Problem.Boards boards = yaml.get("boards").choice(Problem.Boards.values());
        Problem.Wants wants = yaml.get("wants").choice(Problem.Wants.values());
        if (format.notation() == Notation.LENGTH && wants != Problem.Wants.SHORTEST) {
            throw yaml.get("wants").fault("a length alone can't be replayed, so it must be the shortest");
        }
        List<TestCase> tests = TestFiles.read(folder.below("tests"), format, boards);
        Limits limits = yaml.find("limits")
                .map(own -> LimitKeys.read(own, Limits.DEFAULT))
                .orElse(Limits.DEFAULT);
        return new Problem(
                id, yaml.get("title").as(String::strip), format, boards, wants, limits, annotated(tests, yaml, folder));
    }

    static Format format(Yaml yaml) {
        return new Format(
                yaml.get("input").choice(Layout.values()),
                yaml.get("output").choice(Notation.values()),
                yaml.get("unreachable").as(ProblemFile::unreachable),
                yaml.get("goal").as(ProblemFile::goal));
    }

    private static String unreachable(String line) {
        if (line.isBlank() || line.strip().lines().count() > 1) {
            throw new BadInputException("expected one line of text, such as -1");
        }
        return line.strip();
    }

    private static Board goal(String text) {
        Board goal = Board.parse(text);
        if (Shape.of(goal).cells() > Distances.MOST_CELLS) {
            throw new BadInputException("a problem's boards have at most " + Distances.MOST_CELLS + " cells");
        }
        return goal;
    }

    private static List<TestCase> annotated(List<TestCase> tests, Yaml yaml, Folder folder) {
        String[] names = tests.stream().map(TestCase::name).toArray(String[]::new);
        Optional<Yaml> weights = yaml.find("weights").map(all -> all.only(names));
        Optional<Yaml> records = folder.names().contains(RECORDS)
                ? Optional.of(Yaml.parse(folder.place(RECORDS), folder.text(RECORDS), "moves")
                        .get("moves"))
                : Optional.empty();
        List<TestCase> annotated = new ArrayList<>();
        for (TestCase test : tests) {
            Map<String, Integer> moves = new LinkedHashMap<>();
            records.flatMap(all -> all.find(test.name()))
                    .ifPresent(own -> own.entries()
                            .forEach((reference, count) -> moves.put(reference, count.as(Texts::integer))));
            Function<String, TestCase> weighed =
                    weight -> new TestCase(test.name(), test.input(), Texts.decimal(weight), moves);
            annotated.add(weights.flatMap(all -> all.find(test.name()))
                    .map(weight -> weight.as(weighed))
                    .orElseGet(() -> weighed.apply("1")));
        }
        return annotated;
    }
}
