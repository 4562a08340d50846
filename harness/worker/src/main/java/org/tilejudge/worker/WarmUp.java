package org.tilejudge.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.stream.Collectors;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.api.Solver;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.worker.context.LoadedCode;
import org.tilejudge.worker.meter.Heap;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Outbox;
import org.tilejudge.worker.wire.Reply;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.SubmissionCode;
import org.tilejudge.worker.wire.Task;
import org.tilejudge.worker.wire.WireReader;
import org.tilejudge.worker.wire.WorkerRequest;

/** Pays for the JVM's first-time costs before any clock runs, so that a first test costs what a later one does. */
final class WarmUp {

    /** The JDK changes its way of calling a method by reflection after fifteen calls. */
    private static final int REHEARSALS = 20;

    private WarmUp() {}

    /** A trivial solver for the warm-up run. */
    public static final class StandIn implements Solver {
        @Override
        public Optional<List<Move>> solve(Board start, Board goal) {
            return Optional.of(start.moves());
        }

        /** Lets it pass for a plain program too. */
        public static void main(String[] args) {
            System.out.println(new Scanner(System.in, UTF_8).next());
        }
    }

    /** Runs a test from end to end, with its replies thrown away. */
    static void perform(Heap heap) {
        Format format = new Format(Layout.START_AND_GOAL, Notation.COUNT_AND_MOVES, "-1", Board.parse("123456780"));
        run(code(), request(new Task.Solve(format, input())), heap);
    }

    /** Runs a plain program's tests as they would arrive, to get all that they need into the class data archive. */
    static void rehearse(Heap heap) throws IOException {
        ByteArrayOutputStream sent = new ByteArrayOutputStream();
        code().sendTo(sent);
        for (int test = 0; test < REHEARSALS; test++) {
            request(new Task.Main(input(), Task.Main.Stdin.PIPED, List.of(), Map.of(), ""))
                    .sendTo(sent);
        }
        WireReader in = new WireReader(new ByteArrayInputStream(sent.toByteArray()), Integer.MAX_VALUE);
        SubmissionCode code = (SubmissionCode) WorkerRequest.read(in);
        for (int test = 0; test < REHEARSALS; test++) {
            run(code, (RunRequest) WorkerRequest.read(in), heap);
        }
    }

    /** Touches what most submissions use, to get it into the class data archive. */
    static void loadCommonClasses() {
        try (Scanner scanner = new Scanner(new ByteArrayInputStream("1 x 2".getBytes(UTF_8)), UTF_8)) {
            String line = String.format(Locale.ROOT, "%d %s", scanner.nextInt(), scanner.nextLine());
            Map<String, Long> counts = Arrays.stream(line.split("\\s+"))
                    .sorted(Comparator.comparingInt(String::length))
                    .collect(Collectors.groupingBy(word -> word, Collectors.counting()));
            new PrintWriter(OutputStream.nullOutputStream(), true, UTF_8).println(new PriorityQueue<>(counts.values()));
        }
    }

    private static void run(SubmissionCode code, RunRequest request, Heap heap) {
        Reply.Done done = new Supervisor(
                        new LoadedCode(code), request, heap, new Outbox(OutputStream.nullOutputStream()))
                .supervise();
        if (done.ending().kind() != Ending.Kind.FINISHED) {
            throw new IllegalStateException("the worker's warm-up run ended with " + done.ending());
        }
    }

    private static RunRequest request(Task task) {
        Duration ample = Duration.ofMinutes(1);
        return new RunRequest(
                task, new Budget(ample, ample, Integer.MAX_VALUE, Integer.MAX_VALUE, 1, Budget.ANY_STEPS));
    }

    private static ByteBuffer input() {
        return UTF_8.encode("123456708 123456780\n");
    }

    private static SubmissionCode code() {
        return new SubmissionCode(StandIn.class.getName(), Map.of(StandIn.class.getName(), standIn()), Map.of());
    }

    private static ByteBuffer standIn() {
        try (InputStream bytes = requireNonNull(WarmUp.class.getResourceAsStream("WarmUp$StandIn.class"))) {
            return ByteBuffer.wrap(bytes.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
