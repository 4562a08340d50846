package org.tilejudge.bench;

import static java.util.stream.Collectors.joining;
import static org.tilejudge.bench.ScratchFolder.LAUNCHER;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.tilejudge.support.UserFiles;

/**
 * {@code grade} on an assignment of JUnit parts, against {@code javac} and JUnit's console launcher for each student.
 */
final class UnitTestBenchmark {

    private static final int STUDENTS = 50;
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    private UnitTestBenchmark() {}

    static void run() throws Exception {
        try (ScratchFolder scratch = new ScratchFolder()) {
            scratch.run("", LAUNCHER, "assignment", "new", "set", "--from", "coursera-8puzzle");
            for (int student = 0; student <= STUDENTS; student++) {
                for (Map.Entry<String, Path> file :
                        UserFiles.below(scratch.file("set/solution")).entrySet()) {
                    // Every line number moves, so the compiled classes differ too.
                    scratch.write(
                            (student == STUDENTS ? "first" : "class") + "/s" + student + "/" + file.getKey(),
                            "\n".repeat(student) + Files.readString(file.getValue()));
                }
            }
            // Fills the judge's own caches, which a user does once.
            grade(scratch, "first");
            double ours = PairedTiming.millis(() -> grade(scratch, "class"));
            scratch.checkFullMarks("class-report", STUDENTS);
            List<String> tests = UserFiles.below(scratch.file("set/checks")).values().stream()
                    .map(Path::toString)
                    .toList();
            double usual = PairedTiming.millis(
                    () -> ScratchFolder.forEach(STUDENTS, student -> usualWay(scratch, "class/s" + student, tests)));
            PairedTiming.report("50 submissions with JUnit parts / the usual way", ours, usual);
        }
    }

    private static void grade(ScratchFolder scratch, String folder) throws Exception {
        scratch.watch(LAUNCHER, "grade", folder, "--assignment", "set/assignment.yaml", "--out", folder + "-report");
    }

    /** One call of each for all the parts. The tests that count calls or steps are skipped there. */
    private static void usualWay(ScratchFolder scratch, String folder, List<String> tests) throws Exception {
        String junit = Arrays.stream(CLASS_PATH.split(File.pathSeparator))
                .filter(entry -> entry.matches(".*(junit|opentest4j|apiguardian|harness.kit|tilejudge-kit).*"))
                .collect(joining(File.pathSeparator));
        List<String> compile =
                new ArrayList<>(List.of("-cp", junit, "-d", folder, folder + "/Board.java", folder + "/Solver.java"));
        compile.addAll(tests);
        scratch.jdk("", "javac", compile.toArray(String[]::new));
        scratch.jdk(
                "",
                "java",
                "--add-opens=java.base/java.util=ALL-UNNAMED",
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "-cp",
                junit + File.pathSeparator + folder,
                "org.junit.platform.console.ConsoleLauncher",
                "execute",
                "--fail-if-no-tests",
                "--scan-class-path",
                folder);
    }
}
