package org.tilejudge.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.judge.Effort;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.Message;

/** With a judge that reports given times, so that no margin hangs on this machine's speed. */
class VerifierTest {
    @TempDir
    Path folder;

    private record Taking(Duration time) implements Judge {
        @Override
        public Result judge(Job job, Consumer<TestResult> onTest) {
            Verdict verdict = time.compareTo(job.problem().limits().time()) > 0 ? Verdict.TLE : Verdict.AC;
            TestResult test =
                    new TestResult("1", verdict, 0, time, Size.mib(1), "", null, null, "", "", "", Effort.UNKNOWN);
            return new Result(
                    verdict, 0, Isolation.JVM, "", null, List.of(), List.of(test), List.of(), "17", null, List.of());
        }

        @Override
        public void close() {}
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.ans", "1.OUT", "1.Ans"})
    void aWrongAnswerFileIsNamedHoweverItsEndingIsSpelt(String name) throws IOException {
        Files.writeString(folder.resolve("problem.yaml"), ProblemText.yaml(Problems.named("luogu-p1379")));
        Path tests = Files.createDirectory(folder.resolve("tests"));
        Files.writeString(tests.resolve("1.in"), "283104765");
        Files.writeString(tests.resolve(name), "5");

        assertThat(Verifier.verify(folder, new Taking(Duration.ZERO)).faults())
                .map(Message::english)
                .singleElement()
                .asString()
                .contains("tests/" + name);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "accepted | 1500 | ",
                "accepted | 1501 | its slowest test takes 1.501 s, over half the limit of 3 s",
                "accepted | 3001 | it must earn AC, but earns TLE",
                "wrong_answer | 1 | it must earn WA, but earns AC",
                "time_limit_exceeded | 4500 | it must need over 4.5 s",
                "time_limit_exceeded | 4501 | "
            })
    void aSampleMustEarnItsVerdictWithAMargin(String kind, int millis, String fault) throws IOException {
        Files.writeString(folder.resolve("1.in"), "1");
        Files.writeString(folder.resolve("1.out"), "1");
        Path samples = Files.createDirectories(folder.resolve("submissions").resolve(kind));
        Files.writeString(samples.resolve("Main.java"), "class Main {}");
        Files.writeString(samples.resolve("main.cpp"), "");

        Verification found = Verifier.verify(folder, new Taking(Duration.ofMillis(millis)));

        List<String> own = found.faults().stream()
                .map(Message::english)
                .filter(line -> line.startsWith("submissions/"))
                .toList();
        assertThat(own).hasSize(fault == null ? 0 : 1).allMatch(line -> line.contains(fault));
        assertThat(found.notes()).singleElement().asString().contains("main.cpp isn't Java");
    }
}
