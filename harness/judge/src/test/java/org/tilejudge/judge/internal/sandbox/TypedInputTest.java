package org.tilejudge.judge.internal.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tilejudge.judge.internal.sandbox.GuardedWorkers.call;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Verdict;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation.LineRead;
import org.tilejudge.worker.wire.Task.Main.Stdin;

class TypedInputTest {

    private static final String PROGRAM = """
            import java.io.*; import java.util.*;
            public class Main {
                public static void main(String[] args) throws IOException {
                    switch (args[0]) {
                        case "menu" -> { while (true) System.out.print(new Scanner(System.in).nextInt() + "?"); }
                        case "readers" -> {
                            String line;
                            while ((line = new BufferedReader(new InputStreamReader(
                                    new BufferedInputStream(System.in))).readLine()) != null) {
                                System.out.print(line + ";");
                            }
                        }
                        case "console" -> {
                            Console console = System.console();
                            if (console == null) return;
                            String first = console.printf("%d:", 1).readLine("%s?", "a");
                            console.writer().print(first + new Scanner(console.reader()).next());
                            console.format("%s", new String(console.readPassword("b?"))).flush();
                            console.readLine();
                        }
                        default -> System.out.print(List.of(args));
                    }
                }
            }
            """;

    private static GuardedWorkers workers;
    private static WorkerSession session;

    @BeforeAll
    static void start(@TempDir Path scratch) throws Exception {
        workers = new GuardedWorkers();
        session = workers.open(GuardedWorkers.code(PROGRAM, Map.of(), scratch));
    }

    @AfterAll
    static void stop() {
        workers.close();
    }

    @Test
    void mainGetsItsArguments() {
        assertThat(session.runObserved(call("", Stdin.PIPED, "1 2", "", "八"))
                        .run()
                        .stdout())
                .isEqualTo("[1 2, , 八]");
    }

    @Test
    void aMenuEndsAtThePromptAfterTheLastLineAndLeavesTheWorkerUsable() {
        WorkerSession.Observed observed = session.runObserved(call("1\n22\n", Stdin.TYPED, "menu"));

        Ending ending = observed.run().ending();
        assertThat(observed.run().stdout()).isEqualTo("1?22?");
        assertThat(observed.heard()).containsExactly(new LineRead(0), new LineRead(2));
        assertThat(ending.kind()).isEqualTo(Ending.Kind.WANTS_INPUT);
        assertThat(ending.trace()).contains("Scanner.nextInt", "Main.main(Main.java:5)");
        assertThat(session.hasWorker()).isTrue();
        RunLimits.Failure failure = new RunLimits(Limits.DEFAULT).failure(ending);
        assertThat(failure.verdict()).isEqualTo(Verdict.RE);
        assertThat(failure.message().english()).endsWith("more input than it was given, at Main.java:5");
    }

    @Test
    void eachNewReaderGetsOneTypedLineUntilTheInputIsClosed() {
        RunOutcome run = session.runObserved(call("a\n\nb", Stdin.TYPED_THEN_CLOSED, "readers"))
                .run();

        assertThat(run.stdout()).isEqualTo("a;;b;");
        assertThat(run.ending().kind()).isEqualTo(Ending.Kind.FINISHED);
    }

    @Test
    void thereIsAConsoleOnlyWhereInputIsTyped() {
        RunOutcome typed =
                session.runObserved(call("x\ny\nz\n", Stdin.TYPED, "console")).run();
        RunOutcome piped =
                session.runObserved(call("x\n", Stdin.PIPED, "console")).run();

        assertThat(typed.stdout()).isEqualToNormalizingNewlines("1:a?xyb?\nz");
        assertThat(typed.ending().kind()).isEqualTo(Ending.Kind.WANTS_INPUT);
        assertThat(piped.stdout()).isEmpty();
        assertThat(piped.ending()).isEqualTo(Ending.FINISHED);
    }

    @Test
    void theFirstReaderTakesAllPipedInput() {
        WorkerSession.Observed observed = session.runObserved(call("a\nb\n", Stdin.PIPED, "readers"));

        assertThat(observed.run().stdout()).isEqualTo("a;");
        assertThat(observed.heard()).containsExactly(new LineRead(0));
    }
}
