package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.queue.LoopbackBroker;

/** A class graded by worker processes over a real broker, while both are killed. */
@Tag("exhaustive")
@Timeout(900)
class QueueIT {
    private static final int STUDENTS = 200;
    private static final Path CASES = Path.of("../../testdata/verdicts");

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void stop() {
        started.forEach(Process::destroyForcibly);
    }

    @Test
    void theMarksAreThoseOfOneProcess() throws Exception {
        writeClass();
        try (LoopbackBroker broker = new LoopbackBroker(folder.resolve("broker"))) {
            Process doomed = start("doomed", "worker", "--queue", broker.url(), "--jobs", "1", "--isolation", "auto");
            start("steady", "worker", "--queue", broker.url(), "--jobs", "1", "--isolation", "auto");
            Process grade =
                    start("grade", "grade", "class", "--tests", "tests", "--out", "queued", "--queue", broker.url());

            awaitJobs("doomed", 10);
            doomed.destroyForcibly().waitFor();
            start("late", "worker", "--queue", broker.url(), "--jobs", "1", "--isolation", "auto");
            awaitJobs("late", 10);
            broker.restart();

            assertThat(grade.waitFor()).isZero();
        }
        assertThat(start("alone", "grade", "class", "--tests", "tests", "--out", "alone")
                        .waitFor())
                .isZero();
        assertThat(folder.resolve("grade.log"))
                .content()
                .contains("is lost", "is back")
                .doesNotContain("guest");
        assertThat(folder.resolve("queued/grades.csv"))
                .hasSameTextualContentAs(folder.resolve("alone/grades.csv"))
                .content(UTF_8)
                .hasLineCount(STUDENTS + 1)
                .contains(",100,AC,", ",0,WA,", ",0,CE,");
    }

    private void writeClass() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("tests")).resolve("1.in"), "123456708 123456780");
        Files.createDirectories(folder.resolve("class"));
        List<String> answers = List.of("\"1 r\"", "\"3 rlr\"", "\"1 r\"", "\"1 l\"", "oops");
        for (int student = 0; student < STUDENTS; student++) {
            Files.writeString(
                    folder.resolve("class/s" + student + ".java"),
                    "class Main { public static void main(String[] a" + student + ") { System.out.println("
                            + answers.get(student % answers.size()) + "); } }");
        }
    }

    private Process start(String name, String... arguments) throws IOException {
        Process process = Jar.command(folder, (Object[]) arguments)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + ".log").toFile())
                .start();
        started.add(process);
        return process;
    }

    /** A worker says so as it takes a job, so this returns while one is in hand. */
    private void awaitJobs(String worker, int count) throws IOException, InterruptedException {
        while (Files.readAllLines(folder.resolve(worker + ".log")).stream()
                        .filter(line -> line.startsWith("judging"))
                        .count()
                < count) {
            Thread.sleep(5);
        }
    }
}
