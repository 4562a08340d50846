package org.tilejudge.authoring;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.api.Move;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.check.Check;
import org.tilejudge.judge.check.Checker;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.reference.LoadedReferences;

/** The exported validator, built and run as a contest system does, against our own checker. */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
class ValidatorTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"eight, 19", "hdu1043, 01", "acwing179, 03", "leetcode773, 01", "uva10181, 02", "fifteen, easy-1"})
    void itGivesOurVerdictsAndScores(String id, String name) throws Exception {
        Problem problem = Problems.named(id);
        for (Map.Entry<String, String> file : new PackageExport(problem, Path.of("../../testdata/problems", id))
                .files()
                .entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        TestCase test = problem.tests().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        assertThat(run("", "build")).isZero();
        assertThat(run(test.input(), "run")).isEqualTo(42);
        assertThat(run(test.input().replace('2', '3'), "run")).isNotEqualTo(42);
        assertThat(run(test.input().replace("\n", " \n"), "run")).isNotEqualTo(42);

        for (String output : outputs(problem, test)) {
            Path feedback = Files.createTempDirectory(folder, "feedback");
            int code =
                    run(output, "run", "data/secret/" + name + ".in", "data/secret/" + name + ".ans", feedback + "/");

            if (new Checker(problem.puzzles(), test).check(output) instanceof Check.Right right) {
                assertThat(code).as(output).isEqualTo(42);
                assertThat(
                                Files.exists(feedback.resolve("score.txt"))
                                        ? Double.parseDouble(Files.readString(feedback.resolve("score.txt")))
                                        : 1)
                        .isEqualTo(right.score());
            } else {
                assertThat(code).as(output).isEqualTo(43);
                assertThat(feedback.resolve("judgemessage.txt")).isNotEmptyFile();
            }
        }
    }

    private static List<String> outputs(Problem problem, TestCase test) {
        String right = ProblemText.answer(problem, test);
        return List.of(
                right,
                right.toUpperCase(Locale.ROOT).replace("\n", " \r\n\r\n"),
                "",
                right + "done",
                right.replace('l', 'r'),
                right.replaceAll("(?m)^$", "lr"),
                right.replaceFirst("[1-9]", "99999999999"),
                problem.format().unreachable() + "\n" + right,
                detour(problem, test, 1),
                detour(problem, test, 30));
    }

    /** Returns right answers that go to and fro first. */
    private static String detour(Problem problem, TestCase test, int turns) {
        return problem.format().readInput(test.input()).stream()
                .map(puzzle -> {
                    Move out = puzzle.start().moves().get(0);
                    Stream<Move> loop = Collections.nCopies(turns, List.of(out, out.opposite())).stream()
                            .flatMap(List::stream);
                    return problem.format()
                            .writeAnswer(LoadedReferences.solver("idastar")
                                    .solve(puzzle.start(), puzzle.goal())
                                    .map(path ->
                                            Stream.concat(loop, path.stream()).toList()));
                })
                .collect(joining("\n"));
    }

    private int run(String stdin, String script, String... arguments) throws IOException, InterruptedException {
        List<String> command = Stream.concat(
                        Stream.of("sh", "output_validators/replay/" + script), Stream.of(arguments))
                .toList();
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Files.writeString(folder.resolve("stdin"), stdin).toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
    }
}
