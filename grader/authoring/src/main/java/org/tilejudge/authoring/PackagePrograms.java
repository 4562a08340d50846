package org.tilejudge.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.StringSubstitutor;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.support.BundledFiles;

/** The programs that a package gets from us. Each is one Java file that runs without tilejudge. */
final class PackagePrograms {
    private PackagePrograms() {}

    /** Returns the files of the validator that checks both inputs and outputs, by their paths below {@code home}. */
    static Map<String, String> puzzleValidator(String home, Question.Puzzles asked) {
        return validator(home, filled("validator/Main.java.txt", asked));
    }

    /** Returns the files of an input validator for exercises whose inputs we know nothing about. */
    static Map<String, String> textValidator(String home) {
        return validator(home, resource("text/Main.java.txt"));
    }

    /** Returns the source of a class {@code Shortest}, which answers with shortest paths. */
    static String solution(Question.Puzzles asked) {
        return filled("solution/Shortest.java.txt", asked);
    }

    private static Map<String, String> validator(String home, String source) {
        return Map.of(
                home + "Main.java", source,
                home + "build", resource("validator/build"),
                home + "run", resource("validator/run"));
    }

    private static String filled(String template, Question.Puzzles asked) {
        Format format = asked.format();
        int[] goal = format.goal().tiles();
        String input = format.writeInput(List.of(new Puzzle(format.goal(), format.goal())));
        String board = format.layout().isCounted() ? input.substring(input.indexOf('\n') + 1) : input;
        Map<String, Object> values = Map.of(
                "GOAL", Arrays.stream(goal).mapToObj(Integer::toString).collect(joining(", ")),
                "COLUMNS", format.goal().columns(),
                "COUNTED", format.layout().isCounted(),
                "WITH_GOALS", format.layout() == Layout.START_AND_GOAL,
                "ONE_BOARD", asked.boards() == Problem.Boards.ONE,
                "SOLVED_BOARD", StringEscapeUtils.escapeJava(board),
                "NOTATION", format.notation().name(),
                "WANTS", asked.wants().name(),
                "MOST_MOVES", requireNonNullElse(asked.mostMoves(), Integer.MAX_VALUE),
                "UNREACHABLE", StringEscapeUtils.escapeJava(format.unreachable()));
        return new StringSubstitutor(values, "@", "@")
                .setDisableSubstitutionInValues(true)
                .replace(resource(template));
    }

    private static String resource(String name) {
        return new String(BundledFiles.read("org/tilejudge/authoring/" + name), UTF_8);
    }
}
