package org.tilejudge.judge.problem;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.check.AnswerFiles;
import org.tilejudge.judge.check.Checker;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.ShortestPaths;

/** Reads a folder's {@code *.in} files, with their answer files where those are needed. */
final class TestFiles {
    private static final String SUFFIX = ".in";
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private TestFiles() {}

    /** Returns the tests in the order of their names, with 2 before 10, and refuses a folder that has none. */
    static List<TestCase> read(ProblemFolder folder, Question question) {
        List<TestCase> tests = any(folder, question, "");
        if (tests.isEmpty()) {
            throw BadInputException.of(Message.of("problem.tests.none", folder.place("*" + SUFFIX)));
        }
        return tests;
    }

    static List<TestCase> any(ProblemFolder folder, Question question, String prefix) {
        List<String> names = folder.names();
        return names.stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(SUFFIX) && !name.startsWith("."))
                .sorted(Comparator.comparing(TestFiles::sortKey))
                .map(name -> {
                    Optional<String> answerFile = AnswerFiles.among(names, stem(name));
                    String input = input(folder, name, question);
                    return new TestCase(
                            prefix + stem(name), input, answer(folder, answerFile, name, input, question), 1, Map.of());
                })
                .toList();
    }

    /** A submission gets boards in their plainest spelling, and any input with LF, however the file was saved. */
    private static String input(ProblemFolder folder, String name, Question question) {
        String text = folder.text(name).replace("\r\n", "\n");
        if (!(question instanceof Question.Puzzles asked)) {
            return text;
        }
        List<Puzzle> puzzles;
        try {
            puzzles = asked.format().readInput(text);
        } catch (IllegalArgumentException e) {
            throw BadInputException.of(new InputException(
                    Message.of("problem.tests.unreadable", folder.place(name), Message.reasonOf(e)), e));
        }
        if (puzzles.isEmpty()) {
            throw BadInputException.of(Message.of("problem.tests.no-board", folder.place(name)));
        }
        if (asked.boards() == Problem.Boards.ONE && puzzles.size() > 1) {
            throw BadInputException.of(Message.of("problem.tests.several-boards", folder.place(name), puzzles.size()));
        }
        return asked.format().writeInput(puzzles);
    }

    private static String answer(
            ProblemFolder folder, Optional<String> file, String inputFile, String input, Question question) {
        if (!(question instanceof Question.Puzzles asked)) {
            if (file.isEmpty() && question instanceof Question.Tokens) {
                throw BadInputException.of(Message.of("problem.tests.no-answer", folder.place(inputFile)));
            }
            return file.map(folder::text).orElse("").replace("\r\n", "\n");
        }
        if (ShortestPaths.hasTable(asked.format().goal())) {
            return "";
        }
        if (file.isEmpty()) {
            return Checker.shortestAnswers(asked.format(), input);
        }
        String answer = folder.text(file.get());
        try {
            Checker.optima(asked.format(), asked.format().readInput(input), answer);
        } catch (IllegalArgumentException e) {
            throw BadInputException.of(new InputException(Message.reasonOf(e).at(folder.place(file.get())), e));
        }
        return answer;
    }

    private static String stem(String name) {
        return name.substring(0, name.length() - SUFFIX.length());
    }

    private static String sortKey(String name) {
        return NUMBER.matcher(stem(name))
                .replaceAll(number -> "0".repeat(Math.max(0, 20 - number.group().length())) + number.group());
    }
}
