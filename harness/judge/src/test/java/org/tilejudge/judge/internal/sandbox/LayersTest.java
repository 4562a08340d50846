package org.tilejudge.judge.internal.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Size;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.SubmissionCode;
import org.tilejudge.worker.wire.Task;

/** Runs classes that the guard has never seen, to show what the other two layers hold by themselves. */
class LayersTest {

    private static final Budget BUDGET = new Budget(
            Duration.ofSeconds(20), Duration.ofSeconds(20), Size.mib(64).bytes(), 1 << 20, 64, Budget.ANY_STEPS);

    @TempDir
    Path scratch;

    private RunOutcome unguarded(Isolation isolation, String statements, Budget budget) throws IOException {
        Map<String, ByteBuffer> classes = new TreeMap<>();
        Fixtures.compile(Fixtures.program(statements), scratch)
                .forEach((file, bytes) -> classes.put(file.replace(".class", ""), ByteBuffer.wrap(bytes)));
        try (WorkerCache cache = WorkerCache.open();
                WorkerProcesses workers = new WorkerProcesses(cache, isolation)) {
            IsolationStatus status = workers.status(WorkerKind.EXACT, Size.mib(64));
            if ("required".equals(System.getProperty("tilejudge.bubblewrap"))) {
                assertThat(status.isolation()).as(status.toString()).isEqualTo(isolation);
            }
            assumeTrue(status.isolation() == isolation, "bubblewrap doesn't work here");
            try (WorkerSession session = new WorkerSession(
                    workers, WorkerKind.EXACT, null, new SubmissionCode("Main", classes, Map.of()), Size.mib(64))) {
                return session.runObserved(new RunRequest(
                                new Task.Main(ByteBuffer.allocate(0), Task.Main.Stdin.PIPED, List.of(), Map.of(), ""),
                                budget))
                        .run();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"JVM, true true", "OS, false false"})
    void bubblewrapHidesFilesAndTheNetwork(Isolation isolation, String reached) throws IOException {
        Path canary = Files.writeString(scratch.resolve("canary"), "secret");
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String probe = """
                    boolean connected = true;
                    try { new java.net.Socket(java.net.InetAddress.getLoopbackAddress(), %d).close(); }
                    catch (IOException e) { connected = false; }
                    System.out.println(new File(java.net.URI.create("%s")).exists() + " " + connected);
                    """.formatted(listener.getLocalPort(), canary.toUri());
            assertThat(unguarded(isolation, probe, BUDGET).stdout()).startsWith(reached);
        }
    }

    @Test
    void underBubblewrapTheRootIsReadOnlyAndNoOtherProcessIsSeen() throws IOException {
        String probe = "System.out.println(new File(\"/\").canWrite() + \" \" + ProcessHandle.allProcesses().count());";
        assertThat(unguarded(Isolation.OS, probe, BUDGET).stdout()).startsWith("false 2");
    }

    @Test
    void theEnvironmentIsEmpty() throws IOException {
        assertThat(unguarded(Isolation.JVM, "System.out.println(System.getenv(\"PATH\"));", BUDGET)
                        .stdout())
                .startsWith("null");
    }

    @Test
    void theLoaderShowsNothingOfTheWorker() throws IOException {
        RunOutcome run =
                unguarded(Isolation.JVM, "Class.forName(\"org.tilejudge.worker.context.RunContext\");", BUDGET);
        assertThat(run.ending().detail().english()).contains("ClassNotFoundException");
    }

    @Test
    @Tag("slow")
    void theJudgesOwnClockEndsAWorkerWhoseSupervisorIsStuck() throws IOException {
        Budget brief =
                new Budget(Duration.ofMillis(10), Duration.ofMillis(10), BUDGET.memoryBytes(), 1, 64, Budget.ANY_STEPS);
        // On JDK 17, the supervisor needs this monitor to list the threads.
        RunOutcome run = unguarded(
                Isolation.JVM,
                "synchronized (Thread.currentThread().getThreadGroup()) { while (kept == null) {} }",
                brief);
        assertThat(run.ending().kind()).isEqualTo(Ending.Kind.OUT_OF_TIME);
    }

    @Test
    void aWorkerThatDiesIsNotTheSubmissionsVerdict() throws IOException {
        assertThat(unguarded(Isolation.JVM, "Runtime.getRuntime().halt(3);", BUDGET)
                        .ending()
                        .kind())
                .isEqualTo(Ending.Kind.BROKEN);
    }

    @Test
    @Tag("slow")
    @EnabledOnOs(OS.LINUX)
    void aWorkerThatIsStoppedFromOutsideIsNotTheSubmissionsVerdict() throws IOException {
        Budget brief = new Budget(
                Duration.ofSeconds(20), Duration.ofMillis(500), BUDGET.memoryBytes(), 99, 64, Budget.ANY_STEPS);
        Path once = scratch.resolve("stopped");
        String stop = """
                if (new File("%s").createNewFile()) {
                    String itself = "kill -STOP " + ProcessHandle.current().pid();
                    new ProcessBuilder("/bin/sh", "-c", itself).start().waitFor();
                    Thread.sleep(100);
                }
                System.out.print("answered");
                """.formatted(once);

        RunOutcome run = unguarded(Isolation.JVM, stop, brief);

        assertThat(once).exists();
        assertThat(run.ending().kind()).isEqualTo(Ending.Kind.FINISHED);
        assertThat(run.stdout()).startsWith("answered");
    }
}
