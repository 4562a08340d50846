package org.tilejudge.course.marking;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Notation;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;

/** Finds a submission that answers alike whatever it is asked. That costs all points, so any doubt is a no. */
final class SameAnswer {

    /** How the judge marks an output of which it has kept only the start. */
    private static final String CUT = "...";

    private SameAnswer() {}

    /** Tells whether every test got an answer, all of it is known, and all answers are one and the same. */
    static boolean isGivenTo(List<TestResult> tests, Question question) {
        Set<Object> distinct = new HashSet<>();
        for (TestResult test : tests) {
            boolean ended = test.verdict().passed() || test.verdict() == Verdict.WA;
            List<Object> answers =
                    question instanceof Question.Puzzles puzzles ? answers(test, puzzles.format()) : wholeOutput(test);
            if (!ended || answers.isEmpty() || test.answers().endsWith(CUT)) {
                return false;
            }
            distinct.addAll(answers);
        }
        return distinct.size() == 1;
    }

    private static List<Object> wholeOutput(TestResult test) {
        return test.answers().isEmpty() ? List.of() : List.of(test.answers());
    }

    /** Where only lengths are printed, moves that miss the goal never are. No moves may be printed as an empty line. */
    private static List<Object> answers(TestResult test, Format format) {
        List<Object> answers = new ArrayList<>();
        test.answers().lines().filter(line -> !line.isBlank()).forEach(line -> answers.add(meaning(line, format)));
        Mistake mistake = test.mistake();
        if (format.notation() == Notation.LENGTH && mistake != null && mistake.stop() != null) {
            String letters = requireNonNullElse(mistake.answer(), "");
            answers.add(letters.isEmpty() ? new Answer.Length(0) : letters);
        }
        return answers.isEmpty() && test.answers().endsWith("\n") ? List.of(new Answer.Moves(List.of())) : answers;
    }

    private static Object meaning(String line, Format format) {
        try {
            return format.readAnswer(line);
        } catch (IllegalArgumentException noAnswer) {
            return line.strip();
        }
    }
}
