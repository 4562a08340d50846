package org.tilejudge.judge.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.puzzle.DistanceTable;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** Tries out all that a verdict rests on. */
public final class Doctor {
    private static final String SPEED_PROBLEM = "acwing845";
    private static final String ORDINARY_BFS = "submissions/accepted/Main.java";

    /** How well something works. */
    public enum State {
        OK,
        /** Verdicts hold, but something could be better. */
        WEAK,
        BROKEN
    }

    /** What one check showed, and how to mend it if that is needed. */
    public record Finding(
            String name,
            State state,
            String message,
            @Nullable String remedy) {
        private static Finding of(String name, State state, String message, String remedy) {
            return new Finding(name, state, message, state == State.OK ? null : remedy);
        }
    }

    private Doctor() {}

    /** Runs the checks, as far as those before allow. */
    public static List<Finding> examine() {
        List<Finding> findings = new ArrayList<>();
        Problem problem = Problems.named(SPEED_PROBLEM);
        Problem solved = problem.withTests(problem.tests().subList(0, 1));
        try (Judge judge = LocalJudge.start()) {
            Result plain = judge.judge(job("", solved));
            findings.add(jdk(plain));
            findings.add(cache());
            findings.add(tables());
            if (findings.get(0).state == State.OK) {
                findings.add(layer(
                        "guard",
                        judge.judge(job("System.loadLibrary(\"none\");", solved))
                                        .verdict()
                                == Verdict.SV,
                        "the guard stops a forbidden call",
                        "the guard let a forbidden call through"));
                findings.add(process(judge, solved));
                findings.add(bubblewrap(plain));
                findings.add(speed(judge, problem));
            }
        } catch (UncheckedIOException noFolder) {
            findings.add(cache());
        }
        return findings;
    }

    private static Finding jdk(Result plain) {
        String jdk = "JDK " + Runtime.version() + " in " + System.getProperty("java.home");
        return plain.tests().isEmpty() || plain.verdict() == Verdict.JE
                ? Finding.of(
                        "jdk",
                        State.BROKEN,
                        jdk + " can't run a submission: " + plain.message(),
                        "install a JDK, 17 or later, and set JAVA_HOME to it")
                : Finding.of("jdk", State.OK, jdk + " compiles and runs submissions", "");
    }

    private static Finding cache() {
        Path cache = UserFiles.cache();
        return Files.isDirectory(cache) && Files.isWritable(cache)
                ? Finding.of("cache", State.OK, "the cache is " + cache, "")
                : Finding.of(
                        "cache",
                        State.WEAK,
                        "the cache " + cache + " can't be written, so every start is slow",
                        "set TILEJUDGE_CACHE to a writable folder");
    }

    private static Finding tables() {
        return layer(
                "tables",
                DistanceTable.shipped().stream().allMatch(table -> table.equals(DistanceTable.build(table.goal()))),
                "the distance tables agree with a fresh search",
                "a distance table is wrong");
    }

    private static Finding process(Judge judge, Problem problem) {
        Problem tight = problem.withLimits(problem.limits().withTime(Duration.ofMillis(200)));
        boolean holds = judge.judge(job("while (true) {}", tight)).verdict() == Verdict.TLE
                && judge.judge(job("System.out.print(new long[1 << 26].length);", problem))
                                .verdict()
                        == Verdict.MLE;
        return layer(
                "process", holds, "the limits on time and memory hold", "the limits on time and memory don't hold");
    }

    private static Finding bubblewrap(Result plain) {
        return plain.isolation() == Isolation.OS
                ? Finding.of("bubblewrap", State.OK, "bubblewrap hides the network and this machine's files", "")
                : Finding.of(
                        "bubblewrap",
                        State.WEAK,
                        String.join(" ", plain.notes()),
                        "for strangers' code, use Linux, install bubblewrap and allow user namespaces");
    }

    private static Finding speed(Judge judge, Problem problem) {
        Submission bfs = Submission.ofSource(
                "Main.java",
                new String(requireNonNull(Problems.files(SPEED_PROBLEM).get(ORDINARY_BFS)), UTF_8));
        Problem hardest = problem.withTests(
                        List.of(problem.tests().get(problem.tests().size() - 1)))
                .withLimits(Limits.DEFAULT.withTime(Duration.ofMinutes(1)));
        Duration time = judge.judge(Job.of(bfs, hardest)).tests().stream()
                .map(TestResult::cpu)
                .findFirst()
                .orElse(Duration.ofMinutes(1));
        Duration usual = Limits.DEFAULT.time();
        return Finding.of(
                "speed",
                time.multipliedBy(2).compareTo(usual) > 0 ? State.WEAK : State.OK,
                "an ordinary BFS through all boards takes " + Texts.seconds(time) + " of the usual "
                        + Texts.seconds(usual),
                "right solutions may run out of time here; close other programs, raise --time-limit, or set"
                        + " a limit on steps");
    }

    private static Finding layer(String name, boolean holds, String good, String bad) {
        return Finding.of(
                name,
                holds ? State.OK : State.BROKEN,
                holds ? good : bad,
                "build tilejudge again, and run it on a HotSpot JDK such as OpenJDK or Temurin");
    }

    private static Job job(String statements, Problem problem) {
        return Job.of(
                Submission.ofSource(
                        "Main.java",
                        "class Main { public static void main(String[] args) { %s } }".formatted(statements)),
                problem);
    }
}
