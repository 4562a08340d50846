package org.tilejudge.judge.problem;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;

/** Reads a folder's {@code *.in} files. */
final class TestFiles {

    private static final String SUFFIX = ".in";
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private TestFiles() {}

    /** Returns the tests in the order of their names, with 2 before 10. */
    static List<TestCase> read(Folder folder, Format format, Problem.Boards boards) {
        List<TestCase> tests = folder.names().stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(SUFFIX) && !name.startsWith("."))
                .sorted(Comparator.comparing(TestFiles::sortKey))
                .map(name -> TestCase.of(stem(name), input(folder, name, format, boards)))
                .toList();
        if (tests.isEmpty()) {
            throw new BadInputException("there are no tests: nothing matches " + folder.place("*" + SUFFIX));
        }
        return tests;
    }

    /** A submission gets the input in its plainest spelling, however the file was saved. */
    private static String input(Folder folder, String name, Format format, Problem.Boards boards) {
        String text = folder.text(name);
        List<Puzzle> puzzles;
        try {
            puzzles = format.readInput(text);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(folder.place(name) + ", " + e.getMessage(), e);
        }
        if (puzzles.isEmpty()) {
            throw new BadInputException(folder.place(name) + " holds no board");
        }
        if (boards == Problem.Boards.ONE && puzzles.size() > 1) {
            throw new BadInputException(
                    folder.place(name) + " holds " + puzzles.size() + " boards, but this problem has one a test");
        }
        return format.writeInput(puzzles);
    }

    private static String stem(String name) {
        return name.substring(0, name.length() - SUFFIX.length());
    }

    private static String sortKey(String name) {
        return NUMBER.matcher(stem(name))
                .replaceAll(number -> "0".repeat(Math.max(0, 20 - number.group().length())) + number.group());
    }
}
