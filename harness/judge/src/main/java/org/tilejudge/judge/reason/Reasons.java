package org.tilejudge.judge.reason;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Answers questions about a result that its verdict leaves open, by looking for keys in its explanation. */
public final class Reasons {

    /** A test ended within a fifth of its time limit, on either side. */
    public static final Message NEAR_TIME_LIMIT = Message.of("judge.near.time");

    /** A test was stopped, but would have been within its time limit without what it spent on memory. */
    public static final Message SLOWED_BY_MEMORY = Message.of("judge.near.memory-time");

    /** The key for a test that was run again for its time. Its argument is the number of runs. */
    public static final String REPEATED = "judge.repeated";

    /** A heuristic gave one value for all boards, the goal aside. */
    public static final Message CONSTANT_ESTIMATE = Message.of("heuristic.constant");

    /** The key for a valid path that is too long. Its arguments are the moves and the fewest. */
    public static final String LONGER = "judge.longer";

    /** The key for a class that a job names and its submission lacks. */
    public static final String MISSING_CLASS = "program.class.missing";

    /** The key for a submission that has no class of the kind that is wanted. */
    public static final String NOTHING_TO_RUN = "program.nothing-to-run";

    /** How the exception of every stub that {@code init} writes ends. */
    public static final String STUB = " is not written yet";

    /** The key for a job that fits several classes. */
    public static final String SEVERAL_CLASSES = "program.class.several";

    /** The key for a class that a job needs, and that its submission has in two files that differ. */
    public static final String DIFFERING_COPIES = "program.class.copies";

    /** The key for a program whose run description wasn't found. */
    public static final String NO_RUN_FOUND = "run.auto.nothing";
    /** The key for a program whose goal is not the one that is asked for. */
    public static final String OTHER_GOAL = "run.other-goal";
    /** The key for a note on how a run description was chosen. */
    public static final String ON_THE_RUN = "run.auto.note";
    /** The key for a submission that a problem's driver can't call. */
    public static final String DRIVER_MISFIT = "program.driver.misfit";

    /** The key for what unit tests call and a submission lacks. It is found without running anything. */
    public static final String LACKING = "program.tests.lacking";

    /** The key for the board on which a unit test failed. */
    public static final String ON_BOARD = "program.tests.on-board";

    /** An exception of the submission's own could spell a hidden test by its name, but hardly one of these. */
    private static final Set<String> USUAL_EXCEPTIONS = Set.of(
            "ArithmeticException",
            "ArrayIndexOutOfBoundsException",
            "ClassCastException",
            "IllegalArgumentException",
            "IllegalStateException",
            "IndexOutOfBoundsException",
            "NegativeArraySizeException",
            "NoSuchElementException",
            "NullPointerException",
            "NumberFormatException",
            "StackOverflowError",
            "StringIndexOutOfBoundsException",
            "UnsupportedOperationException");

    /** The worker's keys for an exception. The arguments are the name of its class, and its message if it has one. */
    private static final List<String> THROWN = List.of("worker.thrown", "worker.thrown.saying");

    /**
     * What a submission threw.
     *
     * @param type the class's simple name
     * @param message the exception's own, cut to 300 characters, or empty
     */
    public record Thrown(String type, String message) {}

    private Reasons() {}

    /** Tells whether a test's explanation includes one of the messages above. */
    public static boolean says(TestResult test, Message reason) {
        return test.explanation().find(reason.key()).isPresent();
    }

    /** Returns the exception that ended a test, if one did. */
    public static Optional<Thrown> thrown(TestResult test) {
        return test.verdict() == Verdict.RE ? thrown(test.explanation()) : Optional.empty();
    }

    /** Returns the method that a crash says is still a stub, if it does. */
    public static Optional<String> unwritten(Message crash) {
        return thrown(crash)
                .map(Thrown::message)
                .filter(message -> message.endsWith(STUB))
                .map(message -> message.substring(0, message.length() - STUB.length()));
    }

    /** Returns the first test's stub, if every test has ended in one. */
    public static Optional<String> unwritten(Result result) {
        List<Optional<String>> stubs = result.tests().stream()
                .map(test -> unwritten(test.explanation()))
                .toList();
        return stubs.isEmpty() || stubs.contains(Optional.<String>empty()) ? Optional.empty() : stubs.get(0);
    }

    private static Optional<Thrown> thrown(Message crash) {
        return THROWN.stream()
                .flatMap(key -> crash.find(key).stream())
                .map(Message::arguments)
                .filter(arguments -> !arguments.isEmpty())
                .findFirst()
                .map(arguments -> new Thrown(
                        simpleName(arguments.get(0).toString()),
                        arguments.size() > 1 ? arguments.get(1).toString() : ""));
    }

    /** Returns which members a job's unit tests call and its submission lacks, or nothing. */
    public static Message lacking(Result result) {
        return result.remarks().stream()
                .flatMap(remark -> remark.find(LACKING).stream())
                .findFirst()
                .orElse(Message.NONE);
    }

    /**
     * Returns why a unit test failed in the instructor's words and ours, with none that the submission threw or
     * printed.
     */
    public static Message inTheTestsWords(TestResult test) {
        if (test.verdict().passed()) {
            return Message.NONE;
        }
        Message cause = test.explanation()
                .find("worker.junit.assertion")
                .or(() -> thrown(test)
                        .map(Thrown::type)
                        .filter(USUAL_EXCEPTIONS::contains)
                        .map(Message::verbatim))
                .orElse(test.verdict().explanation());
        return cause.and(test.explanation().find(ON_BOARD).orElse(Message.NONE));
    }

    /** Tells whether a program crashed after it had read past the end of its input. */
    public static boolean readPastItsInput(TestResult test) {
        return readPastItsInput(test.explanation());
    }

    /** Tells the same of a crash. */
    public static boolean readPastItsInput(Message crash) {
        return crash.find("worker.crash.end-of-input").isPresent();
    }

    /** Tells whether a crash was a call of {@code System.exit}. */
    public static boolean isAnExit(Message crash) {
        return crash.find("worker.exited").isPresent();
    }

    /** Returns a result's notes on how its run description was chosen. */
    public static List<Message> onTheRun(Result result) {
        return result.remarks().stream()
                .filter(remark -> remark.key().equals(ON_THE_RUN))
                .toList();
    }

    /** Tells whether a job was refused because no run description was found that solves for its goal. */
    public static boolean foundNoRun(InputException refusal) {
        return Stream.of(NO_RUN_FOUND, OTHER_GOAL)
                .anyMatch(key -> refusal.reason().find(key).isPresent());
    }

    /** Tells whether a submission failed to build only for want of a {@code main} or of a package. */
    public static boolean lacksOnlyAWayIn(Result result) {
        return Stream.of(NOTHING_TO_RUN, "program.compile.import")
                .anyMatch(key -> result.explanation().find(key).isPresent());
    }

    /** Returns a test's explanation less the remark that its path is too long, which its lengths show as well. */
    public static Message besidesLength(TestResult test) {
        return test.explanation().without(LONGER);
    }

    /** Tells whether a job was refused because its submission has no class to run of the name that it gives. */
    public static boolean isMissingClass(InputException refusal) {
        return refusal.reason().find(MISSING_CLASS).isPresent();
    }

    /** Tells whether a refusal follows from the job alone, and so would come again: its class is missing or unclear. */
    public static boolean isAboutTheClassToRun(InputException refusal) {
        return isMissingClass(refusal)
                || refusal.reason().find(SEVERAL_CLASSES).isPresent()
                || refusal.reason().find(DIFFERING_COPIES).isPresent();
    }

    /** Tells a refusal that no submission is to blame for. Only its message comes through a queue. */
    public static boolean isFaultOfTheMachine(InputException refusal) {
        return Stream.of("support.file.disk-full", "sandbox.os-unavailable")
                .anyMatch(key -> refusal.reason().find(key).isPresent());
    }

    private static String simpleName(String className) {
        return className.substring(Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
    }
}
