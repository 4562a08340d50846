package org.tilejudge.judge.internal.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tilejudge.judge.internal.sandbox.GuardedWorkers.BUDGET;
import static org.tilejudge.judge.internal.sandbox.GuardedWorkers.call;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.Isolation;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation.FileUsed;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.SubmissionCode;
import org.tilejudge.worker.wire.Task;

class TestFolderTest {

    /** Takes pairs of a verb and a path. */
    private static final String PROGRAM = """
            import java.io.*; import java.nio.file.*; import java.util.*;
            public class Main {
                public static void main(String[] args) throws Exception {
                    for (int i = 0; i < args.length; i += 2) System.out.print(run(args[i], args[i + 1]) + ";");
                }
                static Object run(String verb, String name) throws Exception {
                    switch (verb) {
                        case "ask": return new File(name).exists();
                        case "read": return new String(new FileInputStream(name).readAllBytes());
                        case "resource": return new String(Main.class.getResourceAsStream(name).readAllBytes());
                        case "list": return new TreeSet<>(List.of(new File(name).list()));
                        case "where": return new File(name).getAbsolutePath();
                        case "append": new FileWriter(name, true).append("new").close(); return "";
                        case "touch": return new File(name).createNewFile();
                        case "exit": System.exit(3);
                        case "long": new RandomAccessFile(name, "rw").setLength(1 << 17); return "";
                        case "many": for (int i = 0; i <= 1000; i++) new File(name + i).mkdir(); return "";
                        default:
                            OutputStream out = new FileOutputStream(name);
                            if (verb.equals("hide")) new File(name).delete();
                            for (int i = 0; i < 33; i++) out.write(new byte[1 << 20]);
                            if (verb.equals("wait")) Thread.sleep(60_000);
                            return "";
                    }
                }
            }
            """;

    private static final Map<String, String> DATA = Map.of(
            "project/in.txt", "own",
            "project/out.txt", "stale",
            "project/src/boards/easy.txt", "easy",
            "project/src/twice.txt", "",
            "project/doc/twice.txt", "");

    private static GuardedWorkers workers;
    private static SubmissionCode code;
    private static WorkerSession session;

    @BeforeAll
    static void start(@TempDir Path scratch) throws Exception {
        workers = new GuardedWorkers();
        code = GuardedWorkers.code(PROGRAM, DATA, scratch);
        session = workers.open(code);
    }

    @AfterAll
    static void stop() {
        workers.close();
    }

    private static RunRequest request(String steps, Map<String, String> files, String answerFile) {
        return new RunRequest(
                new Task.Main(
                        UTF_8.encode("piped"),
                        Task.Main.Stdin.PIPED,
                        List.of(steps.split(" ")),
                        GuardedWorkers.bytes(files),
                        answerFile),
                BUDGET);
    }

    private static RunOutcome run(String steps) {
        return session.runObserved(request(steps, Map.of(), "")).run();
    }

    @Test
    void filesBehaveAsUnderPlainJava(@TempDir Path scratch) throws Exception {
        String source = GuardedWorkers.sample("Files");
        Map<String, String> data = Map.of("in.txt", "1 2\n3\n");
        Map<String, String> inProject = Map.of("project/", "", "project/in.txt", data.get("in.txt"));

        try (WorkerSession files = workers.open(GuardedWorkers.code(source, inProject, scratch))) {
            RunOutcome run = files.runObserved(call("", Task.Main.Stdin.PIPED)).run();
            assertThat(run.ending()).isEqualTo(Ending.FINISHED);
            assertThat(run.stdout()).isEqualTo(GuardedWorkers.underPlainJava(source, data, scratch));
        }
    }

    @Test
    void aDataFileIsFoundFromTheProjectsRootOrByTheUniqueEndOfItsPath() {
        assertThat(run("list . read easy.txt read src\\boards\\easy.txt list boards read project/in.txt"
                                + " ask twice.txt ask asy.txt")
                        .stdout())
                .isEqualTo("[doc, in.txt, out.txt, src];easy;easy;[easy.txt];own;false;false;");
    }

    @Test
    void theTestsFilesWinAndTheirUseIsReportedOnce() {
        WorkerSession.Observed observed = session.runObserved(request(
                "read in.txt read ./in.txt resource /in.txt read a/b ask none append easy.txt",
                Map.of("in.txt", "given", "a/b", "deep"),
                ""));

        assertThat(observed.run().stdout()).isEqualTo("given;given;given;deep;false;;");
        assertThat(observed.heard())
                .containsExactly(
                        new FileUsed("in.txt", FileUsed.Use.READ),
                        new FileUsed("a/b", FileUsed.Use.READ),
                        new FileUsed("none", FileUsed.Use.MISSING),
                        new FileUsed("easy.txt", FileUsed.Use.WRITTEN));
    }

    @Test
    void noTestSeesWhatAnEarlierOneWrote() {
        assertThat(run("append in.txt touch left read in.txt").stdout()).isEqualTo(";true;ownnew;");
        assertThat(session.hasWorker()).isTrue();
        assertThat(run("ask left read in.txt").stdout()).isEqualTo("false;own;");
    }

    @Test
    void stdinCanBeOpenedByItsName() {
        assertThat(run("read /dev/stdin").stdout()).isEqualTo("piped;");
    }

    @ParameterizedTest
    @CsvSource({
        "append out.txt, out.txt, new",
        "append out.txt exit -, out.txt, new",
        "append results/out.txt, results/out.txt, new",
        "touch out.txt, out.txt, ''",
        "read in.txt, out.txt,"
    })
    void theAnswerFileIsWhatThisRunWrote(String steps, String answerFile, String answer) {
        assertThat(session.runObserved(request(steps, Map.of(), answerFile))
                        .run()
                        .answerFile())
                .isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource({"long out.txt, output limit", "many d, '1,000 files'", "hide big, 32 MiB"})
    void aLimitOnFilesEndsTheRun(String steps, String limit) {
        Ending ending =
                session.runObserved(request(steps, Map.of(), "out.txt")).run().ending();

        assertThat(ending.kind()).isEqualTo(Ending.Kind.TOO_MUCH_OUTPUT);
        assertThat(ending.detail().english()).contains(limit);
    }

    @Test
    void withoutBubblewrapTheFolderGoesWithAWorkerThatIsKilled() throws Exception {
        try (GuardedWorkers plain = new GuardedWorkers(Isolation.JVM);
                WorkerSession killed = plain.open(code)) {
            RunOutcome run = killed.runObserved(request("where big wait big", Map.of(), ""))
                    .run();

            Path folder = Path.of(run.stdout().replace(";", "")).getParent();
            assertThat(run.ending().kind()).isEqualTo(Ending.Kind.TOO_MUCH_OUTPUT);
            assertThat(folder.getParent()).isDirectory();
            assertThat(folder).doesNotExist();
        }
    }
}
