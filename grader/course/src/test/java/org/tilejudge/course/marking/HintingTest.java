package org.tilejudge.course.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.hints.Cause;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.hints.Hint;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.submission.Submissions;

class HintingTest {
    @AutoClose
    private static final Judge LOCAL = LocalJudge.start(Sandbox.AUTO);

    private static final Submission REVERSED =
            Submissions.read(Path.of("../../testdata/diagnoses/path-reversed/NodeBfs.java"));

    @TempDir
    Path folder;

    private Assignment assignment(String policy, String keys) throws IOException {
        return AssignmentFile.read(Files.writeString(
                folder.resolve("a.yaml"),
                "schema: 1\ntitle: T\nstructure: advisory\n" + policy
                        + "\nparts:\n  p: {points: 10, unreachable: none, distances: 9-12,"
                        + " hidden-tests: 2, " + keys + "}\n"));
    }

    private static Diagnosis diagnosis(Assignment assignment, Submission submission) {
        return new Marker(assignment, LOCAL)
                .mark(InstructorInput.blank(Person.of("s", "")), submission, 0)
                .forStudent()
                .diagnosisOf(assignment.part("p"));
    }

    @Test
    void aPartThatFailsGetsHintsUnlessTheyAreOff() throws IOException {
        assertThat(diagnosis(assignment("seed: s", "public-tests: 0"), REVERSED).hints())
                .extracting(Hint::cause)
                .containsExactly(Cause.PATH_REVERSED);
        assertThat(diagnosis(assignment("seed: s\nhints: off", "public-tests: 0"), REVERSED))
                .isEqualTo(Diagnosis.NONE);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"public-tests: 0", "public-tests: 2"})
    void aSubmissionThatEchoesItsBoardsLearnsNothingOfTheHiddenOnes(String keys) throws IOException {
        Submission echo = Submission.ofSource("Main.java", """
                public class Main {
                    public static void main(String[] arguments) throws Exception {
                        String input = new String(System.in.readAllBytes());
                        System.out.print(input);
                        throw new IllegalStateException(input);
                    }
                }""");
        Diagnosis one = diagnosis(assignment("seed: one", keys), echo);

        assertThat(one.smallest()).isNotNull();
        assertThat(diagnosis(assignment("seed: another", keys), echo)).isEqualTo(one);
    }

    @Test
    void aWorkerThatHasSeenAHiddenTestRunsNothingElse() throws IOException {
        Assignment assignment = assignment("seed: s", "public-tests: 2");
        List<TestCase> hidden =
                assignment.part("p").judged().orElseThrow().scored().tests();
        Series all = new Series(new ArrayList<>(), new ArrayList<>());

        new Marker(assignment, all).mark(InstructorInput.blank(Person.of("s", "")), REVERSED, 0);

        assertThat(all.started())
                .extracting(Series::tests)
                .filteredOn(tests -> !tests.isEmpty())
                .hasSize(2)
                .filteredOn(tests -> tests.stream().anyMatch(hidden::contains))
                .singleElement()
                .satisfies(tests -> assertThat(tests.stream().dropWhile(test -> !hidden.contains(test)))
                        .isEqualTo(hidden))
                .satisfies(tests -> assertThat(tests).hasSize(2 + hidden.size()));
    }

    /** Notes the tests that it is given, and the series that are started from it. */
    private record Series(List<TestCase> tests, List<Series> started) implements Judge {
        @Override
        public Result judge(Job job, Consumer<TestResult> onTest) {
            tests.addAll(job.problem().tests());
            return LOCAL.judge(job, onTest);
        }

        @Override
        public Judge series() {
            Series series = new Series(new ArrayList<>(), started);
            started.add(series);
            return series;
        }

        @Override
        public void close() {}
    }

    @Tag("slow")
    @Test
    void aSearchThatIsToMatchAReferenceIsBlamedOnlyForWhatItAdds() throws IOException {
        Submission padded = Submissions.read(Path.of("../../testdata/diagnoses/wrong-parent/Padded.java"));

        assertThat(diagnosis(assignment("seed: s", "match: paper"), padded).hints())
                .extracting(Hint::cause)
                .containsExactly(Cause.WRONG_PARENT);
    }
}
