package org.tilejudge.judge.internal.call;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.internal.answer.AnswerReader;
import org.tilejudge.judge.internal.answer.Reading;
import org.tilejudge.judge.internal.answer.Unsolvable;
import org.tilejudge.judge.internal.sandbox.RunOutcome;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;

/**
 * What a described program read and printed in one run.
 *
 * @param boardLine how many typed lines it takes to give it the board
 * @param leftOpen if its input was closed, the run in which that was left open
 */
public record Dialogue(
        WorkerSession.Observed observed,
        RunDescription.Output output,
        int boardLine,
        @Nullable Dialogue leftOpen) {

    /** Returns the run as the worker saw it. */
    public RunOutcome run() {
        return observed.run();
    }

    /** Tells whether it asked for more than was typed. */
    public boolean isWaiting() {
        return run().ending().kind() == Ending.Kind.WANTS_INPUT;
    }

    /** Returns what it printed after it had read its last line. */
    public String sinceLastLine() {
        return run().stdout().substring(printedBefore(linesRead().size()).length());
    }

    /** Returns the last line of some output that isn't blank. */
    public static String lastLine(String printed) {
        return printed.lines()
                .filter(line -> !line.isBlank())
                .reduce("", (earlier, later) -> later)
                .strip();
    }

    /** Returns the files that it used in these ways, in their order. */
    public List<String> files(Observation.FileUsed.Use... uses) {
        return observed.all(Observation.FileUsed.class).stream()
                .filter(file -> List.of(uses).contains(file.use()))
                .map(Observation.FileUsed::path)
                .distinct()
                .toList();
    }

    /** Returns what it printed once it had the board, or the file that the answer is to be in. */
    public String answerText() {
        return output.file().isEmpty()
                ? run().stdout().substring(printedBefore(boardLine).length())
                : requireNonNullElse(run().answerFile(), "");
    }

    /** Returns what it said once it had the board. A banner or a menu that it showed before tells nothing. */
    public String remarks() {
        String before = printedBefore(boardLine);
        Set<String> shown = before.lines().map(String::strip).collect(toSet());
        return Stream.of(
                        run().stdout().substring(before.length()),
                        requireNonNullElse(run().answerFile(), ""),
                        run().stderr())
                .flatMap(String::lines)
                .filter(line -> !shown.contains(line.strip()))
                .collect(joining("\n"));
    }

    /** Returns a reader of its answer. */
    public AnswerReader reader(Puzzle puzzle) {
        return new AnswerReader(puzzle, answerText(), remarks());
    }

    /** Reads its answer as its description says. */
    public Reading read(Puzzle puzzle) {
        Reading reading = reader(puzzle).read(output);
        if (!(reading instanceof Reading.Nothing nothing)) {
            return reading;
        }
        boolean lacksFile = !output.file().isEmpty() && run().answerFile() == null;
        Message place = run().ending().detail();
        return new Reading.Nothing((lacksFile ? Message.of("run.no-answer-file", output.file()) : nothing.remark())
                .and(isWaiting() && !place.isEmpty() ? Message.of("run.then-waited", place) : Message.NONE)
                .and(hasExited() ? place : Message.NONE));
    }

    /**
     * Returns how it ended. Neither waiting at a prompt nor an exit status is a fault. Nor is a crash on the lines that
     * were meant for a search, once it has said that there is no path.
     */
    public Ending ending() {
        Ending ending = run().ending();
        boolean hadRefused = ending.kind() == Ending.Kind.CRASHED
                && Unsolvable.isSaid(
                        AnswerReader.plain(printedBefore(linesRead().size())
                                .substring(printedBefore(boardLine).length())),
                        output.unsolvable());
        return isWaiting() || hasExited() || hadRefused ? Ending.FINISHED : ending;
    }

    /** Tells whether it came to an end at which its answer counts. */
    public boolean hasEnded() {
        return Set.of(Ending.Kind.FINISHED, Ending.Kind.LOST_A_THREAD).contains(ending().kind());
    }

    boolean crashedAtEndOfInput() {
        return Reasons.readPastItsInput(run().ending().detail());
    }

    private boolean hasExited() {
        return run().ending().kind() == Ending.Kind.CRASHED
                && Reasons.isAnExit(run().ending().detail());
    }

    private List<Observation.LineRead> linesRead() {
        return observed.all(Observation.LineRead.class);
    }

    /** Returns what it had printed when it read this line, counted from 1, or its last one if it read fewer. */
    private String printedBefore(int line) {
        List<Observation.LineRead> lines = linesRead();
        int last = Math.min(line, lines.size());
        if (last == 0) {
            return "";
        }
        byte[] stdout = run().stdout().getBytes(UTF_8);
        return new String(
                stdout,
                0,
                Math.max(0, Math.min(stdout.length, lines.get(last - 1).stdoutBytes())),
                UTF_8);
    }
}
