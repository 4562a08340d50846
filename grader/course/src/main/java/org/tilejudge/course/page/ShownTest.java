package org.tilejudge.course.page;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.PuzzleReader;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestResult;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Figures;
import org.tilejudge.view.page.ShownAnswer;

/**
 * A test that is shown in full, with its first boards and what was answered for them.
 *
 * @param input empty if the problem lists no tests
 */
record ShownTest(Problem problem, String input, TestResult result) {
    private static final int MOST_BOARDS = 3;
    private static final int MOST_INPUT_CHARS = 2000;

    /**
     * A board of the input.
     *
     * @param number its place there, from 1
     * @param mistake {@code null} unless the test failed on it
     */
    record Asked(
            int number,
            Puzzle puzzle,
            @Nullable ShownAnswer answer,
            @Nullable Mistake mistake) {}

    static List<ShownTest> allOf(Feedback.Run run) {
        Problem problem = run.problem();
        List<TestResult> results = run.result().tests();
        return IntStream.range(0, results.size())
                .mapToObj(index -> new ShownTest(
                        problem,
                        problem.question().hasListedTests()
                                ? problem.tests().get(index).input()
                                : "",
                        results.get(index)))
                .toList();
    }

    Optional<Asked> failingBoard() {
        return Optional.ofNullable(result.mistake())
                .map(mistake -> new Asked(mistake.board(), mistake.puzzle(), answerIn(mistake), mistake));
    }

    /** Returns the first few, and the one that failed. */
    List<Asked> boards() {
        List<Puzzle> puzzles = puzzles(MOST_BOARDS);
        List<ShownAnswer> answers = answers();
        int failing = failingBoard().map(Asked::number).orElse(0);
        List<Asked> boards = new ArrayList<>();
        for (int index = 0; index < puzzles.size(); index++) {
            if (index + 1 != failing) {
                boards.add(new Asked(
                        index + 1, puzzles.get(index), index < answers.size() ? answers.get(index) : null, null));
            }
        }
        failingBoard().ifPresent(board -> boards.add(Math.min(failing - 1, boards.size()), board));
        return boards;
    }

    boolean hasSeveralBoards() {
        return puzzles(2).size() > 1;
    }

    boolean hasFurtherBoards() {
        int shown = boards().size();
        return puzzles(shown + 1).size() > shown;
    }

    /** Tells whether the boards and their answers leave out something that went wrong, or can't be drawn at all. */
    boolean needsItsText() {
        boolean unread = answers().isEmpty() || result.mistake() == null;
        return puzzles(1).isEmpty()
                || (!result.verdict().passed() && !result.stdout().isBlank() && (unread || problem.run() != null));
    }

    String clippedInput() {
        return Texts.clip(input, MOST_INPUT_CHARS);
    }

    /** Says its time and memory, and its moves and steps where they are known. */
    Message figures() {
        List<Message> figures = new ArrayList<>(
                List.of(Message.verbatim(Figures.time(result.cpu())), Figures.estimatedMemory(result.memory())));
        if (result.lengths() != null) {
            figures.add(Message.of(
                    "course.page.moves",
                    result.lengths().moves(),
                    result.lengths().optimal()));
        }
        Long steps = result.effort().steps();
        Long reference = result.effort().referenceSteps();
        if (steps != null) {
            figures.add(
                    reference == null
                            ? Message.of("course.page.steps", steps)
                            : Message.of(
                                    "course.page.steps-against", Message.of("course.page.steps", steps), reference));
        }
        return Message.join(Message.Separator.ITEMS, figures);
    }

    private @Nullable ShownAnswer answerIn(Mistake mistake) {
        String given = mistake.answer();
        return given == null
                ? null
                : format().flatMap(format -> mistake.stop() == null
                                ? ShownAnswer.read(format, given)
                                : ShownAnswer.readFailed(format, given))
                        .orElse(null);
    }

    private List<Puzzle> puzzles(int most) {
        return format().map(format -> new PuzzleReader(format, new StringReader(input)))
                .map(reader -> Stream.generate(reader::next)
                        .limit(most)
                        .takeWhile(Objects::nonNull)
                        .toList())
                .orElse(List.of());
    }

    /** Returns none if a line is no answer, since nothing then tells which line is for which board. */
    private List<ShownAnswer> answers() {
        List<Puzzle> puzzles = puzzles(MOST_BOARDS);
        List<String> lines = result.answers()
                .lines()
                .filter(line -> !line.isBlank())
                .limit(puzzles.size())
                .toList();
        List<ShownAnswer> answers = lines.stream()
                .flatMap(line -> format().flatMap(format -> ShownAnswer.read(format, line)).stream())
                .toList();
        // Where moves stand alone, a solved board may have no line.
        boolean mayLackALine = puzzles.stream().anyMatch(Puzzle::isSolved)
                && format().filter(format ->
                                format.writeAnswer(Optional.of(List.of())).isEmpty())
                        .isPresent();
        return answers.size() < lines.size() || mayLackALine ? List.of() : answers;
    }

    private Optional<Format> format() {
        return problem.question() instanceof Question.Puzzles asked ? Optional.of(asked.format()) : Optional.empty();
    }
}
