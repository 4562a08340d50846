package org.tilejudge.judge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Format;
import org.tilejudge.message.Message;
import org.tilejudge.support.Digests;
import org.tilejudge.worker.wire.WireWriter;

/**
 * What to solve, how to write it, and within what limits.
 *
 * @param driver the source of a class {@code JudgeDriver} that calls a submission's class {@code Solution}, or empty
 * @param notes what a reader of its results should be told
 * @param remarks the notes, for a reader of either language
 * @param provided the libraries and sources that a submission may use
 * @param run how programs are called, or {@code null} if they read and print as the problem states
 */
public record Problem(
        String id,
        String title,
        Question question,
        Limits limits,
        List<TestCase> tests,
        String driver,
        List<String> notes,
        List<Message> remarks,
        ProvidedCode provided,
        @Nullable RunMode run) {
    /** How many boards an input holds. */
    public enum Boards {
        ONE,
        MANY
    }

    /** Which paths count. */
    public enum Wants {
        /** Any valid path scores 1. */
        ANY,
        /** Only a shortest path, or its length, is right. */
        SHORTEST,
        /** A valid path scores the optimal length over its own. */
        RATIO
    }

    /** Refuses a problem on which no score could be given. */
    public Problem {
        tests = List.copyOf(tests);
        notes = List.copyOf(notes);
        remarks = List.copyOf(remarks);
        if (tests.isEmpty() && question.hasListedTests()) {
            throw BadInputException.of(Message.of("judge.problem.no-tests", id));
        }
    }

    /** Takes notes that are the same in every language. */
    public Problem(
            String id,
            String title,
            Question question,
            Limits limits,
            List<TestCase> tests,
            String driver,
            List<String> notes) {
        this(
                id,
                title,
                question,
                limits,
                tests,
                driver,
                notes,
                notes.stream().map(Message::verbatim).toList(),
                ProvidedCode.NONE,
                null);
    }

    /** Returns a problem without a driver. */
    public static Problem of(String id, String title, Question question, Limits limits, List<TestCase> tests) {
        return new Problem(id, title, question, limits, tests, "", List.of());
    }

    /**
     * Returns what it asks about boards.
     *
     * @throws BadInputException if it is another kind of exercise
     */
    public Question.Puzzles puzzles() {
        if (question instanceof Question.Puzzles puzzles) {
            return puzzles;
        }
        throw BadInputException.of(Message.of("judge.problem.no-puzzles", id));
    }

    /** Returns the format of its {@link #puzzles}. */
    public Format format() {
        return question.boardFormat().orElseGet(() -> puzzles().format());
    }

    /** Returns a SHA-256, in hexadecimal, of its question, its limits, its tests, what it provides and its run. */
    public String digest() {
        WireWriter out = new WireWriter()
                .text(question.fingerprint())
                .text(limits.toString())
                .text(driver);
        out.list(
                tests,
                (test, to) -> to.text(test.name())
                        .text(test.input())
                        .text(test.answer())
                        .number(Double.doubleToLongBits(test.weight())));
        provided.write(out);
        if (run instanceof RunDescription described) {
            described.write(out);
        } else if (run != null) {
            out.text(run.toString());
        }
        return Digests.of(out.toByteArray());
    }

    /** Returns this problem with another question. */
    public Problem withQuestion(Question other) {
        return new Problem(id, title, other, limits, tests, driver, notes, remarks, provided, run);
    }

    /** Returns this problem with other limits. */
    public Problem withLimits(Limits others) {
        return new Problem(id, title, question, others, tests, driver, notes, remarks, provided, run);
    }

    /** Returns this problem with other tests. */
    public Problem withTests(List<TestCase> others) {
        return new Problem(id, title, question, limits, others, driver, notes, remarks, provided, run);
    }

    /** Returns this problem with other notes. */
    public Problem withRemarks(List<Message> others) {
        return new Problem(
                id,
                title,
                question,
                limits,
                tests,
                driver,
                others.stream().map(Message::english).toList(),
                others,
                provided,
                run);
    }

    /** Returns this problem with another driver. */
    public Problem withDriver(String other) {
        return new Problem(id, title, question, limits, tests, other, notes, remarks, provided, run);
    }

    /** Returns this problem with further libraries or sources. */
    public Problem providing(ProvidedCode more) {
        return new Problem(id, title, question, limits, tests, driver, notes, remarks, provided.and(more), run);
    }

    /** Returns this problem with another way to call programs. */
    public Problem withRun(@Nullable RunMode other) {
        return new Problem(id, title, question, limits, tests, driver, notes, remarks, provided, other);
    }
}
