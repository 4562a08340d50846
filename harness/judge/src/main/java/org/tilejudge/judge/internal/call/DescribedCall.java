package org.tilejudge.judge.internal.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.judge.run.Placeholders;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.Task;

/**
 * Calls a program as its description says.
 *
 * @param worker runs a request, with or without counting its steps
 */
public record DescribedCall(RunDescription run, Budget budget, Function<RunRequest, WorkerSession.Observed> worker) {

    /**
     * Returns a submission without its own copies of the files that a description makes or reads the answer from. What
     * an earlier run left there is neither an answer nor a table.
     */
    public static Submission withoutFilesOf(RunDescription run, Submission submission) {
        Map<String, ByteBuffer> files = new TreeMap<>(submission.files());
        Stream.concat(run.files().keySet().stream(), Stream.of(run.output().file()))
                .forEach(name -> files.keySet().removeIf(path -> ("/" + path).endsWith("/" + name)));
        return new Submission(submission.name(), submission.origin(), submission.sources(), files, submission.entry());
    }

    /** Gives it one board, and returns all that it did. */
    public Dialogue on(Puzzle puzzle, Format format) {
        return call(complete(run), format.writeInput(List.of(puzzle)), puzzle);
    }

    /** Gives it the input of an exercise that is no puzzle. */
    public Dialogue on(String input) {
        return call(complete(run), input, null);
    }

    /** Gives it no more than its description has, which may be no board at all. */
    public Dialogue asFarAsDescribed(Puzzle puzzle) {
        return call(run, "", puzzle);
    }

    private static RunDescription complete(RunDescription run) {
        return Placeholders.isSilentOnInput(run)
                ? run.withCall(
                        run.arguments(),
                        Stream.concat(run.typed().stream(), Stream.of(Placeholders.INPUT))
                                .toList(),
                        run.files())
                : run;
    }

    /**
     * A menu that comes round again is left waiting, as a person would leave it, since many never end once their input
     * has. A program that waits without a word may be reading to the end of its input, so it is run again with one.
     */
    private Dialogue call(RunDescription whole, String input, @Nullable Puzzle puzzle) {
        Function<String, String> filled = text -> Placeholders.filled(text, input, puzzle, whole.blank());
        List<String> arguments = whole.arguments().stream()
                .map(filled)
                .flatMap(DescribedCall::lines)
                .toList();
        Map<String, ByteBuffer> files = new TreeMap<>();
        whole.files().forEach((path, text) -> files.put(path, UTF_8.encode(ended(filled.apply(text)))));
        StringBuilder typed = new StringBuilder();
        int boardLine = 0;
        for (String text : whole.typed()) {
            lines(filled.apply(text)).forEach(line -> typed.append(line).append('\n'));
            boardLine = puzzle != null && Placeholders.hasTheTest(text)
                    ? (int) typed.toString().lines().count()
                    : boardLine;
        }

        Function<Task.Main.Stdin, WorkerSession.Observed> call = stdin -> worker.apply(new RunRequest(
                new Task.Main(
                        UTF_8.encode(typed.toString()),
                        stdin,
                        arguments,
                        files,
                        whole.output().file()),
                budget));
        Dialogue open = new Dialogue(call.apply(Task.Main.Stdin.TYPED), whole.output(), boardLine, null);
        if (!open.isWaiting() || !open.sinceLastLine().isBlank() || Placeholders.isSilentOnInput(whole)) {
            return open;
        }
        Dialogue closed = new Dialogue(call.apply(Task.Main.Stdin.TYPED_THEN_CLOSED), whole.output(), boardLine, open);
        return closed.crashedAtEndOfInput() ? open : closed;
    }

    private static Stream<String> lines(String text) {
        return text.isEmpty() ? Stream.of("") : text.lines();
    }

    private static String ended(String text) {
        return text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
    }
}
