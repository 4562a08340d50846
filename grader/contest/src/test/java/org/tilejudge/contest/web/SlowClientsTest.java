package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.contest.Testbed;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.contest.model.StoredSubmission;

/** More slow clients than the server has threads. */
class SlowClientsTest {

    private static final int CLIENTS = 300;
    private static final int END = 120 * 60;

    private final List<Socket> sockets = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void hangUp() {
        sockets.forEach(IOUtils::closeQuietly);
    }

    @ParameterizedTest(name = "{0} bytes of {1}")
    @CsvSource({"10, 100", "70000, 100000", "10, 50000000"})
    void stalledUploadsHoldUpNobody(int sent, int announced) throws IOException {
        try (Testbed bed = new Testbed(folder, "")) {
            for (int client = 0; client < CLIENTS; client++) {
                open(bed, upload(bed.two, announced) + "x".repeat(sent));
            }
            bed.atSecond(END - 13);

            bed.judged(bed.one, "AC");

            assertThat(bed.get("/board", null).body()).contains("cell solved");
            sockets.get(0).setSoTimeout(1);
            assertThatThrownBy(() -> sockets.get(0).getInputStream().read())
                    .as("the first is still stalled")
                    .isInstanceOf(SocketTimeoutException.class);
            hangUp();
            Testbed.await(() -> folder.resolve("data/incoming.tmp").toFile().list().length == 0);
        }
    }

    @Test
    @Tag("slow")
    void clientsThatDoNotReadHoldUpNobody() throws IOException {
        try (Testbed bed = new Testbed(folder, "")) {
            String download = "GET " + AssetRoutes.CODEMIRROR + ".js HTTP/1.1\r\nHost: a\r\n\r\n";
            for (int client = 0; client < CLIENTS; client++) {
                // More than the system's buffers take.
                open(bed, download.repeat(12));
            }
            for (Socket socket : sockets) {
                assertThat(status(socket)).isEqualTo("HTTP/1.1 200");
            }

            assertThat(bed.submit(bed.one, "AC").status()).isEqualTo(201);
            assertThat(sockets.get(0).getInputStream().readNBytes(5_000_000).length)
                    .as("the first was not cut off")
                    .isEqualTo(5_000_000);
        }
    }

    @Test
    void aSubmissionArrivesWithItsLastByte() throws IOException {
        try (Testbed bed = new Testbed(folder, "")) {
            Socket inTime = open(bed, upload(bed.one, 2) + "A");
            Socket late = open(bed, upload(bed.two, 2) + "A");

            bed.atSecond(END - 1);
            inTime.getOutputStream().write('C');
            assertThat(status(inTime)).isEqualTo("HTTP/1.1 201");
            bed.atSecond(END);
            late.getOutputStream().write('C');

            assertThat(status(late)).isEqualTo("HTTP/1.1 409");
            assertThat(bed.context().submissions().all())
                    .extracting(StoredSubmission::arrived)
                    .containsExactly(Testbed.START.plusSeconds(END - 1));
        }
    }

    @Test
    void aLongBodyComesThroughWholeAndAnEndlessOneIsRefusedUnread() throws IOException {
        try (Testbed bed = new Testbed(folder, "")) {
            String source = "AC " + "八".repeat(300_000);
            bed.judged(bed.one, source);

            assertThat(bed.judge.seen()).containsExactly(source);
            assertThat(status(open(bed, upload(bed.one, Integer.MAX_VALUE)))).isEqualTo("HTTP/1.1 413");
        }
    }

    @Test
    void aBodyThatBreaksOffIsTheSendersFault() throws IOException {
        try (Testbed bed = new Testbed(folder, "")) {
            Socket socket = open(bed, upload(bed.one, 100) + "AC");
            socket.shutdownOutput();

            assertThat(status(socket)).isEqualTo("HTTP/1.1 400");
            assertThat(bed.context().submissions().all()).isEmpty();
        }
    }

    private Socket open(Testbed bed, String start) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), bed.url("").getPort());
        sockets.add(socket);
        socket.getOutputStream().write(start.getBytes(UTF_8));
        return socket;
    }

    private static String upload(SignInCode sender, int length) {
        return "POST /api/submissions?problem=A&file=Main.java HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer "
                + sender.code() + "\r\nContent-Length: " + length + "\r\n\r\n";
    }

    private static String status(Socket socket) throws IOException {
        return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
    }
}
