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
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.sandbox.Bubblewrap;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.DistanceTable;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** Checks the JDK, the cache, the distance tables, the sandbox and this machine's speed. */
public final class Doctor {
    static final String SPEED_PROBLEM = "acwing845";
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
            Message message,
            @Nullable Message remedy) {
        private static Finding of(String name, State state, Message message, Message remedy) {
            return new Finding(name, state, message, state == State.OK ? null : remedy);
        }
    }

    private Doctor() {}

    /** Runs the checks. Those that need a working JDK are skipped without one. */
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
                        Message.of("doctor.guard.ok"),
                        Message.of("doctor.guard.broken")));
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
        String home = System.getProperty("java.home");
        return plain.tests().isEmpty() || plain.verdict() == Verdict.JE
                ? Finding.of(
                        "jdk",
                        State.BROKEN,
                        Message.of("doctor.jdk.broken", Runtime.version(), home, plain.explanation()),
                        UserFiles.canSpell(UserFiles.cache().toString())
                                ? Message.of("doctor.jdk.remedy")
                                : Message.of("doctor.cache.remedy"))
                : Finding.of("jdk", State.OK, Message.of("doctor.jdk.ok", Runtime.version(), home), Message.NONE);
    }

    private static Finding cache() {
        Path cache = UserFiles.cache();

        return Files.isDirectory(cache) && Files.isWritable(cache)
                ? Finding.of("cache", State.OK, Message.of("doctor.cache.ok", cache), Message.NONE)
                : Finding.of(
                        "cache", State.WEAK, Message.of("doctor.cache.weak", cache), Message.of("doctor.cache.remedy"));
    }

    private static Finding tables() {
        return layer(
                "tables",
                DistanceTable.shipped().stream().allMatch(table -> table.equals(DistanceTable.build(table.goal()))),
                Message.of("doctor.tables.ok"),
                Message.of("doctor.tables.broken"));
    }

    private static Finding process(Judge judge, Problem problem) {
        Problem tight = problem.withLimits(problem.limits().withTime(Duration.ofMillis(200)));
        boolean holds = judge.judge(job("while (true) {}", tight)).verdict() == Verdict.TLE
                && judge.judge(job("System.out.print(new long[1 << 26].length);", problem))
                                .verdict()
                        == Verdict.MLE;
        return layer("process", holds, Message.of("doctor.limits.ok"), Message.of("doctor.limits.broken"));
    }

    private static Finding bubblewrap(Result plain) {
        Message obstacle = Message.join(Message.Separator.SENTENCES, plain.remarks());
        return plain.isolation() == Isolation.OS
                ? Finding.of("bubblewrap", State.OK, Message.of("doctor.bubblewrap.ok"), Message.NONE)
                : Finding.of("bubblewrap", State.WEAK, obstacle, Bubblewrap.remedyFor(obstacle));
    }

    private static Finding speed(Judge judge, Problem problem) {
        Submission bfs = Submission.ofSource(
                "Main.java",
                new String(requireNonNull(Problems.files(SPEED_PROBLEM).get(ORDINARY_BFS)), UTF_8));
        Problem hardest = problem.withTests(List.of(unreachable(problem)))
                .withLimits(Limits.DEFAULT.withTime(Duration.ofMinutes(1)));
        Duration time = judge.judge(Job.of(bfs, hardest)).tests().stream()
                .map(TestResult::cpu)
                .findFirst()
                .orElse(Duration.ofMinutes(1));
        Duration usual = Limits.DEFAULT.time();
        return Finding.of(
                "speed",
                time.multipliedBy(2).compareTo(usual) > 0 ? State.WEAK : State.OK,
                Message.of("doctor.speed", Texts.seconds(time), Texts.seconds(usual)),
                Message.of("doctor.speed.remedy"));
    }

    /** Returns a test on which a BFS goes through all boards. */
    static TestCase unreachable(Problem problem) {
        return problem.tests().stream()
                .filter(test -> problem.format().readInput(test.input()).stream()
                        .anyMatch(puzzle -> ShortestPaths.distance(puzzle).isEmpty()))
                .findFirst()
                .orElseThrow();
    }

    private static Finding layer(String name, boolean holds, Message good, Message bad) {
        return Finding.of(name, holds ? State.OK : State.BROKEN, holds ? good : bad, Message.of("doctor.rebuild"));
    }

    private static Job job(String statements, Problem problem) {
        return Job.of(
                Submission.ofSource(
                        "Main.java",
                        "class Main { public static void main(String[] args) { %s } }".formatted(statements)),
                problem);
    }
}
