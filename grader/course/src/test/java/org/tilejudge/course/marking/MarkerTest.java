package org.tilejudge.course.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.store.StoredJson;
import org.tilejudge.course.view.GradescopeJson;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.References;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.view.Json;

class MarkerTest {
    private static final Person STUDENT = Person.of("s", "");
    private static final String SMALL = "size: 2x3, hidden-tests: 2, public-tests: 0";

    @AutoClose
    private static final Judge LOCAL = LocalJudge.start(Sandbox.AUTO);

    @TempDir
    Path folder;

    private Assignment assignment(String policy, String keys) throws IOException {
        return AssignmentFile.read(Files.writeString(
                folder.resolve("a.yaml"),
                "schema: 1\ntitle: T\nseed: s\n" + policy + "\nparts:\n  p: {points: 10, " + keys + "}\n"));
    }

    private static Feedback mark(Assignment assignment, Submission submission) {
        return new Marker(assignment, LOCAL).mark(InstructorInput.blank(STUDENT), submission, 0);
    }

    private static Submission sample(String name) {
        return Submissions.read(Path.of("../../testdata/verdicts", name));
    }

    private static Submission source(String kind, String members) {
        return Submission.ofSource(
                "A.java",
                "import java.util.*; import org.tilejudge.api.*; public class A implements " + kind + " {" + members
                        + "}");
    }

    @ParameterizedTest
    @CsvSource({"required, 0, TV", "advisory, 8, AC", "costs 4, 4.8, AC", "costs 40, 0, AC"})
    void structureIsChargedBeforeLateness(String structure, String points, Verdict verdict) throws IOException {
        Assignment assignment = assignment("structure: " + structure + "\nlate: {percent-per-day: 10}", SMALL);
        Submission unregistered = new Submission(
                "s", Submission.Origin.LOOSE, sample("ac-hash-map-bfs").sources(), Map.of(), null);
        Grade grade = new Marker(assignment, LOCAL)
                .mark(InstructorInput.blank(STUDENT), unregistered, 2)
                .grade();
        assertThat(grade.points()).isEqualTo(Points.parse(points));
        assertThat(grade.verdict()).isEqualTo(verdict);
    }

    @Test
    void aLongPathIsCorrectAndMatchesItselfButIsNotOptimal() throws IOException {
        Function<String, Points> earned = keys -> mark(
                        assertDoesNotThrow(() -> assignment(
                                "tables: allowed",
                                "class: PaperSolver, distances: 24, hidden-tests: 2, public-tests: 0, " + keys)),
                        References.named("paper"))
                .grade()
                .points();
        assertThat(earned.apply("score: correctness"))
                .isEqualTo(earned.apply("match: paper"))
                .isEqualTo(Points.parse("10"));
        assertThat(earned.apply("score: optimality")).isStrictlyBetween(Points.parse("7"), Points.parse("10"));
    }

    @Test
    @Tag("slow")
    void efficiencyGoesBySteps() throws IOException {
        Assignment assignment = assignment(
                "", "score: efficiency, distances: 12-13, unreachable: none, hidden-tests: 2, public-tests: 0");
        assertThat(mark(assignment, sample("ac-hash-map-bfs")).grade().points()).isGreaterThan(Points.parse("7"));
        assertThat(mark(assignment, sample("style-bfs-with-a-list")).grade().points())
                .isLessThan(Points.parse("5"));
    }

    @ParameterizedTest
    @CsvSource({"Manhattan, 10, 10", "LinearConflict, 10, 10", "Misplaced, 8, 9.9"})
    void anAdmissibleHeuristicEarnsMoreForFewerNodes(String name, String least, String most) throws IOException {
        Assignment assignment =
                assignment("tables: allowed", "score: heuristic, size: 2x3, class: " + name + "Heuristic");
        assertThat(mark(assignment, References.named("bfs")).grade().points())
                .isBetween(Points.parse(least), Points.parse(most));
    }

    @Test
    void aHeuristicThatGuessesTooHighEarnsNothing() throws IOException {
        Mark mark = mark(
                        assignment("structure: advisory", "score: heuristic, size: 2x3"),
                        source("Heuristic", "public int estimate(Board b, Board g) { return 9 * (5 - b.blank()); }"))
                .grade()
                .marks()
                .get(0);
        assertThat(mark.points()).isEqualTo(Points.ZERO);
        assertThat(mark.message().english()).contains("guesses too high", "120/453, with 27 where the distance is 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Optional.empty()", "Optional.of(List.of())", "Optional.of(List.of(Move.RIGHT))"})
    void aConstantAnswerEarnsNothingEvenWhereItIsRight(String answer) {
        Feedback feedback = mark(
                Assignment.of(Exercise.Judged.of(Problems.named("poj1077"), Exercise.Secrecy.PUBLIC)),
                source("Solver", "public Optional<List<Move>> solve(Board s, Board g) { return " + answer + "; }"));
        assertThat(feedback.grade().points()).isEqualTo(Points.ZERO);
        assertThat(feedback.notices()).extracting(Notice::kind).containsExactly(Notice.Kind.NO_WORK);
    }

    @Test
    void aTableInAConstantIsRefusedUnlessAllowed() throws IOException {
        Submission table = source(
                "Solver",
                "String t = \"" + "udlr".repeat(5000)
                        + "\"; public Optional<List<Move>> solve(Board s, Board g) { return null; }");
        assertThat(mark(assignment("structure: advisory", SMALL), table).notices())
                .extracting(Notice::kind)
                .containsExactly(Notice.Kind.TABLE);
        assertThat(mark(assignment("structure: advisory\ntables: allowed", SMALL), table)
                        .grade()
                        .verdict())
                .isEqualTo(Verdict.RE);
    }

    @Test
    void theJudgesOwnFaultIsPendingUntilItIsOverridden() throws IOException {
        Judge broken = new Judge() {
            @Override
            public Result judge(Job job, Consumer<TestResult> onTest) {
                return new Result(
                        Verdict.JE,
                        0,
                        Isolation.JVM,
                        "it died on 123450",
                        null,
                        List.of(),
                        List.of(),
                        List.of(),
                        "",
                        null,
                        List.of());
            }

            @Override
            public void close() {}
        };
        Marker marker = new Marker(assignment("", SMALL), broken);
        Submission submission = sample("ac-hash-map-bfs");
        Feedback feedback = marker.mark(InstructorInput.blank(STUDENT), submission, 0);
        assertThat(feedback.grade())
                .extracting(Grade::status, Grade::points, Grade::verdict)
                .containsExactly(Grade.Status.PENDING, null, Verdict.JE);
        assertThat(feedback.grade().marks().get(0).message().english()).doesNotContain("123450");

        GradeOverride override =
                new GradeOverride("p", Points.parse("7"), "run by hand", List.of("another hash"), null);
        Feedback overridden = marker.mark(
                new InstructorInput(STUDENT, Map.of(), List.of(), List.of(override), OwnRuns.NONE), submission, 0);
        assertThat(overridden.grade())
                .extracting(Grade::status, Grade::points)
                .containsExactly(Grade.Status.GRADED, Points.parse("7"));
        assertThat(overridden.notices()).extracting(Notice::kind).contains(Notice.Kind.OVERRIDE);
    }

    @ParameterizedTest
    @CsvSource({"'', 10", "System.out.println(start);, 5"})
    void aRuleCostsWhatItSaysAndTheStarterBreaksNone(String added, String points) throws IOException {
        String given = """
                package solver;
                import java.util.*;
                import org.tilejudge.api.*;
                public class Bfs implements Solver {
                    public Optional<List<Move>> solve(Board start, Board goal) {
                        System.out.println("given");
                        %s
                        return new MySolver().solve(start, goal);
                    }
                }""";
        Files.writeString(Files.createDirectory(folder.resolve("starter")).resolve("Bfs.java"), given.formatted(""));
        Assignment assignment = assignment("structure: costs 5\nstarter: starter", SMALL + ", class: Bfs");
        String search = sample("ac-hash-map-bfs").sources().values().iterator().next();

        Grade grade = mark(
                        assignment,
                        new Submission(
                                "s",
                                Submission.Origin.LOOSE,
                                Map.of("Bfs.java", given.formatted(added), "MySolver.java", search),
                                Map.of(),
                                null))
                .grade();

        assertThat(grade.verdict()).isEqualTo(Verdict.AC);
        assertThat(grade.points()).isEqualTo(Points.parse(points));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A     | new java.net.Socket();        | FORBIDDEN | p, class A: SV on test hidden-01: new Socket
            A     | throw new Error("no");        | ZERO      | p, class A: RE on test hidden-01:
            Other | return;                       | NOT_RUN   | there is no class Other to run; it has A
            """)
    void everyZeroHasItsCauseAndNamesTheClass(String wanted, String body, Notice.Kind kind, String cause)
            throws IOException {
        Submission program = Submission.ofSource(
                "A.java", "class A { public static void main(String[] a) throws Exception { " + body + " } }");

        assertThat(mark(assignment("hints: off", SMALL + ", class: " + wanted), program)
                        .notices())
                .singleElement()
                .satisfies(
                        notice -> assertThat(notice.kind()).isEqualTo(kind),
                        notice -> assertThat(notice.message().english()).contains(cause));
    }

    @Test
    void gradescopeShowsAHeuristicsResultOnlyOncePublished() throws IOException {
        Feedback feedback = mark(
                assignment("structure: advisory", "score: heuristic, size: 2x3"),
                source("Heuristic", "public int estimate(Board b, Board g) { return 9 * (5 - b.blank()); }"));

        JsonNode results = StoredJson.MAPPER.readTree(Json.text(new GradescopeJson(feedback), GradescopeJson::write));

        assertThat(results.get("output").asText()).doesNotContain("too high");
        assertThat(results.at("/tests/0/output").asText()).contains("too high");
        assertThat(results.at("/tests/0/visibility").asText()).isEqualTo("after_published");
    }
}
