package org.tilejudge.judge;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;

/**
 * What a job earned.
 *
 * @param score from 0 to 1
 * @param message the cause of a verdict other than AC and PC, or empty
 * @param entry the class that was run, or {@code null} if it didn't come to that
 * @param jdk the version of the JDK that compiled and ran it, on which steps depend
 * @param efficiency the weighted mean of the tests', or {@code null} if any has none
 * @param hotspots the few costliest lines, where steps were counted
 * @param notes what a reader should know that changed no verdict
 * @param explanation the message, for a reader of either language
 * @param remarks the notes, likewise
 * @param run the description that the program was called by, or {@code null}
 */
public record Result(
        Verdict verdict,
        double score,
        Isolation isolation,
        String message,
        @Nullable String entry,
        List<Finding> structure,
        List<TestResult> tests,
        List<String> notes,
        String jdk,
        @Nullable Double efficiency,
        List<Hotspot> hotspots,
        Message explanation,
        List<Message> remarks,
        @Nullable RunDescription run) {

    /** Copies the lists. */
    public Result {
        structure = List.copyOf(structure);
        tests = List.copyOf(tests);
        notes = List.copyOf(notes);
        hotspots = List.copyOf(hotspots);
        remarks = List.copyOf(remarks);
    }

    /** Takes a message and notes that are the same in every language. */
    public Result(
            Verdict verdict,
            double score,
            Isolation isolation,
            String message,
            @Nullable String entry,
            List<Finding> structure,
            List<TestResult> tests,
            List<String> notes,
            String jdk,
            @Nullable Double efficiency,
            List<Hotspot> hotspots) {
        this(
                verdict,
                score,
                isolation,
                message,
                entry,
                structure,
                tests,
                notes,
                jdk,
                efficiency,
                hotspots,
                Message.verbatim(message),
                notes.stream().map(Message::verbatim).toList(),
                null);
    }

    /** Returns the result of a job whose tests could not be run. */
    public static Result withoutTests(
            Verdict verdict, Message explanation, Isolation isolation, List<Message> remarks) {
        return new Result(
                verdict,
                0,
                isolation,
                explanation.english(),
                null,
                List.of(),
                List.of(),
                remarks.stream().map(Message::english).toList(),
                Runtime.version().toString(),
                null,
                List.of(),
                explanation,
                remarks,
                null);
    }

    /** Returns the first test that is neither AC nor PC. */
    public Optional<TestResult> firstFailure() {
        return tests.stream().filter(test -> !test.verdict().passed()).findFirst();
    }
}
