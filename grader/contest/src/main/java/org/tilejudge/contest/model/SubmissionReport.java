package org.tilejudge.contest.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

/**
 * The messages and tests of a result. It is stored as JSON, so its shape is part of the database's schema.
 *
 * @param message why no test was run, such as the compiler's words, or empty
 * @param fault what went wrong in the judge, which may quote a hidden test, or empty
 * @param entry the class that was run
 * @param findings where the template's rules are broken
 */
public record SubmissionReport(
        RenderedText message,
        RenderedText fault,
        @Nullable String entry,
        List<RenderedText> findings,
        List<Line> tests) {
    /** For a submission that is yet to be judged. */
    public static final SubmissionReport NONE =
            new SubmissionReport(RenderedText.NONE, RenderedText.NONE, null, List.of(), List.of());

    /** One test. */
    public record Line(
            boolean hidden, Verdict verdict, @Nullable Detail detail) {}

    /** The parts of a test's result that could reveal its boards. */
    public record Detail(
            String name,
            String input,
            RenderedText message,
            String output,
            String stderr,
            String trace,
            long cpuMillis) {}

    /** Returns a report that only says why no test was run. */
    public static SubmissionReport saying(Message reason) {
        return new SubmissionReport(RenderedText.of(reason), RenderedText.NONE, null, List.of(), List.of());
    }

    /** Returns why no test was run or why the judge failed, or else the empty string. */
    public String cause(Language language) {
        return message.in(language) + fault.in(language);
    }

    /** Returns what the submission's author may see: of a hidden test, the verdict alone. */
    public SubmissionReport forContestant() {
        return new SubmissionReport(
                message,
                RenderedText.NONE,
                entry,
                findings,
                tests.stream()
                        .map(test -> test.hidden || test.verdict == Verdict.JE
                                ? new Line(test.hidden, test.verdict, null)
                                : test)
                        .toList());
    }

    /** Returns this report with one more test. */
    public SubmissionReport and(Line test) {
        return new SubmissionReport(
                message,
                fault,
                entry,
                findings,
                Stream.concat(tests.stream(), Stream.of(test)).toList());
    }
}
