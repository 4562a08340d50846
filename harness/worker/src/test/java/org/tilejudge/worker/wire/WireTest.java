package org.tilejudge.worker.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.message.Message;

class WireTest {

    private static final Usage USAGE = new Usage(Duration.ofNanos(5_000_000_001L), 1L << 33);
    private static final List<Reply> REPLIES = List.of(
            new Reply.Ready(),
            new Reply.NextCall(),
            new Reply.Observed(
                    new Observation.Solved(Optional.of(List.of(Move.UP)), Duration.ofNanos(7), new Nodes(3, 2, 1), 9)),
            new Reply.Observed(new Observation.Solved(Optional.empty(), Duration.ZERO, Nodes.NONE, 0)),
            new Reply.Observed(new Observation.Estimated(-4)),
            new Reply.Observed(new Observation.Event(Observation.Event.Kind.PRUNED, Board.parse("12/30"), 1, 2)),
            new Reply.Observed(new Observation.Totals(List.of(new Observation.Round(1, Nodes.NONE)), List.of(1L, 2L))),
            new Reply.Observed(new Observation.LineRead(12)),
            new Reply.Observed(new Observation.FileUsed("data/in.txt", Observation.FileUsed.Use.MISSING)),
            new Reply.Heartbeat(USAGE),
            new Reply.Output(Reply.Output.Stream.STDERR, UTF_8.encode("八数码")),
            new Reply.Done(
                    new Ending(
                            Ending.Kind.CRASHED,
                            Message.of("worker.at", Message.of("worker.exited", 3), "A.java:1"),
                            "where"),
                    USAGE,
                    Reply.Done.WorkerState.SPENT));
    private static final Compilation COMPILATION = new Compilation(
            Map.of("A", UTF_8.encode("bytes")),
            List.of(new Compilation.JavacError("A.java", 3, 40, "code", Message.verbatim("message"))),
            List.of("ATest.java"));

    private static byte[] bytes(WireMessage message) {
        WireWriter out = new WireWriter();
        message.write(out);
        return out.toByteArray();
    }

    private static WireReader reader(byte[] bytes) {
        return new WireReader(new ByteArrayInputStream(bytes), 1 << 16);
    }

    @Test
    void everyMessageReadsBack() throws IOException {
        for (Reply reply : REPLIES) {
            assertThat(Reply.read(reader(bytes(reply)))).isEqualTo(reply);
        }
        Format format = new Format(Layout.SPACED, Notation.LENGTH, "-1", Board.parse("123/450"));
        RunRequest request = new RunRequest(
                new Task.Solve(format, ByteBuffer.allocate(40_000)),
                new Budget(Duration.ofSeconds(1), Duration.ofSeconds(2), 3, 4, 5, 6));
        assertThat(WorkerRequest.read(reader(bytes(request)))).isEqualTo(request);
        Task main = new Task.Main(
                UTF_8.encode("1"), Task.Main.Stdin.TYPED, List.of("a", ""), Map.of("in", UTF_8.encode("2")), "out");
        assertThat(Task.read(reader(bytes(main)))).isEqualTo(main);
        SubmissionCode code =
                new SubmissionCode("A", Map.of("A", UTF_8.encode("class")), Map.of("表.txt", UTF_8.encode("text")));
        assertThat(WorkerRequest.read(reader(bytes(code)))).isEqualTo(code);
        assertThat(Compilation.read(reader(bytes(COMPILATION)))).isEqualTo(COMPILATION);
    }

    @Test
    void aMessageThatIsCutShortIsAnIoException() {
        for (Reply reply : REPLIES) {
            byte[] whole = bytes(reply);
            for (int length = 0; length < whole.length; length++) {
                WireReader cut = reader(Arrays.copyOf(whole, length));
                assertThatIOException().isThrownBy(() -> Reply.read(cut));
            }
        }
    }

    @Test
    void aMessageThatIsForeignUnboundedOrUnrenderableIsAnIoException() {
        Message deep = Message.NONE;
        for (int depth = 0; depth < 100; depth++) {
            deep = Message.of("worker.thrown", deep);
        }
        Stream<byte[]> hostile = Stream.of(
                        deep,
                        Message.of("worker.no-such-key"),
                        Message.of("text.verbatim"),
                        Message.of("text.clauses", "a", "b"),
                        Message.of(
                                "worker.thrown", Collections.nCopies(100, "x").toArray()))
                .map(message -> new WireWriter().message(message).toByteArray());
        byte[] tooLong = new WireWriter()
                .text("text.verbatim")
                .integer(1)
                .constant(ArgumentType.TEXT)
                .text("x".repeat(5000))
                .toByteArray();

        assertThat(Stream.concat(hostile, Stream.of(tooLong)))
                .allSatisfy(bytes ->
                        assertThatIOException().isThrownBy(() -> reader(bytes).message()));
    }

    @Test
    void aLongArgumentIsCutToWhatTheReaderAccepts() throws IOException {
        byte[] bytes =
                new WireWriter().message(Message.verbatim("长".repeat(100_000))).toByteArray();

        assertThat(reader(bytes).message().english()).hasSize(WireWriter.MOST_ARGUMENT_CHARS);
    }

    @Property(seed = "1", tries = 3000)
    void aDamagedMessageIsReadOrIsAnIoException(
            @ForAll @IntRange(max = 10) int which, @ForAll @IntRange(max = 199) int at, @ForAll byte value) {
        boolean isReply = which < REPLIES.size();
        byte[] damaged = bytes(isReply ? REPLIES.get(which) : COMPILATION);
        damaged[at % damaged.length] = value;
        WireReader.Decoder<?> item = isReply ? Reply::read : Compilation::read;
        Throwable thrown = catchThrowable(() -> item.read(reader(damaged)));
        assertThat(thrown == null || thrown instanceof IOException)
                .as("%s", thrown)
                .isTrue();
    }
}
