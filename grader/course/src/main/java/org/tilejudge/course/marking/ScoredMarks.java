package org.tilejudge.course.marking;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;

/** Makes the mark of a part whose tests have run, with as much about each test as its student may be told. */
final class ScoredMarks {

    private ScoredMarks() {}

    /** Takes the examples only where they count. */
    static Mark of(Part part, Exercise.Judged exercise, Points points, Result result, List<TestResult> examples) {
        if (hasOneVerdict(exercise)) {
            return new Mark(
                    part, points, result.verdict(), result.tests().get(0).explanation(), List.of());
        }
        List<Mark.Test> tests =
                result.tests().stream().map(test -> marked(exercise, test)).toList();
        List<Mark.Test> missed = examples.stream()
                .map(test -> marked(exercise.on(requireNonNull(exercise.examples())), test))
                .filter(test -> test.verdict() != Verdict.AC)
                .toList();
        long passed = tests.stream().filter(test -> test.verdict().passed()).count();
        return new Mark(
                part,
                points,
                Verdict.overall(Stream.concat(missed.stream(), tests.stream())
                        .map(Mark.Test::verdict)
                        .toList()),
                Message.of("course.mark.passed", passed, tests.size())
                        .and(
                                missed.isEmpty()
                                        ? Message.NONE
                                        : Message.of(
                                                "course.mark.example-counts",
                                                missed.get(0).name(),
                                                missed.get(0).verdict()))
                        .and(Reasons.lacking(result)),
                tests);
    }

    /** Its one test has no input to show, and says all that there is to say. */
    static boolean hasOneVerdict(Exercise.Judged exercise) {
        return exercise.scored().question() instanceof Question.Estimates
                || exercise.scored().question() instanceof Question.Api;
    }

    private static Mark.Test marked(Exercise.Judged exercise, TestResult test) {
        double share = exercise.share(test).orElseThrow();
        // Where any path earns all, a long one is no fault.
        return new Mark.Test(test.name(), share == 1 ? Verdict.AC : test.verdict(), share, disclosed(exercise, test));
    }

    private static Message disclosed(Exercise.Judged exercise, TestResult test) {
        if (exercise.disclosure() == Exercise.Disclosure.VERDICTS) {
            return Message.NONE;
        }
        return exercise.disclosure() == Exercise.Disclosure.NAMES
                        || test.verdict().passed()
                ? Message.verbatim(test.name())
                : Reasons.inTheTestsWords(test).at(test.name());
    }
}
