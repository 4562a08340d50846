package org.tilejudge.judge.internal.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tilejudge.judge.internal.program.TestBuilds.program;
import static org.tilejudge.judge.internal.program.TestBuilds.submission;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.Compilation;

/** What is left out of a submission, and what never is. Nothing is run here. */
class NeededSourcesTest {
    private static final String READ = "new java.util.Scanner(System.in).next();";
    private static final String MAIN = program("Main", READ);
    private static final String PUZZLE = program("Puzzle", READ);

    @AutoClose
    private static final TestBuilds BUILDS = new TestBuilds();

    @Test
    void unusedImportsOfEveryFormGoAndTheLinesStay() throws CompileError, IOException {
        String imports = """
                import java.util.*; import javafx.scene.*;
                import static org.junit.Assert.*;
                import static javafx.application.Platform.exit;
                import sun.reflect.generics.tree.Tree;
                import com.sun.org.apache.xpath.internal.
                    SourceTree;
                import java.util.Absent; import javafx.scene.Node;
                """;

        assertThat(notes(build(Fixtures.sources(
                        imports + program("Main", "class Node {} new ArrayList<Node>(); System.exit(0);")))))
                .contains("javafx.scene.* (Main.java)", "Platform.exit");
        assertThatThrownBy(() -> build(Fixtures.sources(imports + program("Main", "int a = true;"))))
                .hasMessageStartingWith("Main.java:8: incompatible types");
    }

    @ParameterizedTest
    @CsvSource({"lib.Stack, Stack", "lib.*, MinPQ"})
    void anImportThatIsUsedKeepsItsErrorEvenIfTheJdkHasSuchAClass(String imported, String used) {
        String source = "import " + imported + "; import java.util.*; " + program("Main", "new " + used + "();");

        assertThatThrownBy(() -> build(Fixtures.sources(source)))
                .hasMessageStartingWith("Main.java:1: package lib does not exist");
    }

    @Test
    void theJdksClassNeverStandsInForABrokenOne() {
        Submission submission =
                Fixtures.sources("import java.util.*; " + program("Main", "new Stack();"), "class Stack { int }");

        assertThatThrownBy(() -> build(submission)).hasMessageStartingWith("Stack.java:1");
    }

    @Test
    void everySourceThatIsLeftOutIsNamed() throws CompileError, IOException {
        Map<String, String> sources = Map.of(
                "Puzzle.java", "import ui.View; " + PUZZLE,
                "Puzzle (1).java", "// old\r\nimport ui.View;\r\n" + PUZZLE.replace(" {", "\r\n{"),
                "tempCodeRunnerFile.java", "System.out.println(",
                "Untitled.java", "class Heap { void push(",
                "ui/View.java", "package ui; public class View extends javafx.stage.Stage {}");

        Program program = build(new Submission(
                "", Submission.Origin.LOOSE, sources, Map.of("Puzzle.java~", ByteBuffer.allocate(0)), null));

        assertThat(program.entry().name()).isEqualTo("Puzzle");
        assertThat(notes(program))
                .contains(
                        "spare copy: Puzzle (1).java",
                        "scrap: tempCodeRunnerFile.java, Puzzle.java~",
                        "isn't needed here: Untitled.java",
                        "doesn't use it: ui/View.java");
    }

    @ParameterizedTest
    @CsvSource({
        "Main, javafx.application.Application.launch();",
        "Speed, new org.openjdk.jmh.runner.Runner(); Puzzle.main(args);",
        "Benchmark, com.google.common.base.Stopwatch.createStarted(); Puzzle.main(args);",
        "Idea, int a ="
    })
    void aBrokenProgramThatLeavesTheInputToAnotherIsLeftOut(String name, String statements)
            throws CompileError, IOException {
        assertThat(build(Fixtures.sources(PUZZLE, program(name, statements)))
                        .entry()
                        .name())
                .isEqualTo("Puzzle");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class Main { public static void main(String[] args) { new Puzzle().lost(); } }",
                "class Main { public static void mian(String[] args) { ",
                "class Game { public static void main(String[] args) { new lib.In(args[0]); } }",
                "class Game { void a() {} } public static void main(String[] args) { System.in.read(); } }",
                "class Game { public static void main(String[] args) { Puzzle.main(args) } }",
                "class Search implements Solver {}"
            })
    void oneThatMayBeMeantKeepsItsErrors(String broken) {
        Submission submission = Fixtures.sources(PUZZLE, broken);

        assertThatThrownBy(() -> build(submission))
                .isInstanceOf(CompileError.class)
                .hasMessageContainingAll(".java:1: ", "--solver Puzzle");
    }

    @Test
    void aHelpersMainIsNotRunInPlaceOfAWindow() {
        Submission submission = Fixtures.sources(
                program("Board", "int a;"), program("View", "javafx.application.Application.launch();"));

        assertThatThrownBy(() -> build(submission)).hasMessageStartingWith("View.java:1");
    }

    @Test
    void aDriverGetsItsClassWithoutTheBrokenOnes() throws CompileError, IOException {
        Submission submission = Fixtures.sources(
                "import javafx.util.*; class Solution { List<int[]> open;"
                        + " public int slidingPuzzle(int[][] board) { return 0; } }",
                "class Scratch { int }");

        assertThat(build(Job.of(submission, Problems.named("leetcode773")))
                        .entry()
                        .name())
                .isEqualTo("JudgeDriver");
    }

    @Test
    void copiesThatDifferAreAQuestionOnlyIfTheyAreNeeded() throws CompileError, IOException {
        Submission unneeded = submission(
                Map.of("Main.java", MAIN, "A.java", "class A { int a; }", "old/A.java", "class A { int b; }"));
        Submission byALiteral = submission(Map.of(
                "Main.java", program("Main", "String a = \"x y\";"),
                "Main - 副本.java", program("Main", "String a = \"xy\";")));

        assertThat(notes(build(unneeded))).contains("A.java, old/A.java");
        assertThatThrownBy(() -> build(byALiteral))
                .hasMessageContaining("Main.java and Main - 副本.java")
                .isInstanceOfSatisfying(InputException.class, refusal -> {
                    assertThat(Reasons.isAboutTheClassToRun(refusal)).isTrue();
                    assertThat(Reasons.isMissingClass(refusal)).isFalse();
                });
    }

    @Test
    void anImportedClassIsNotTakenForTheSubmissionsOwnOfThatName() throws CompileError, IOException {
        Submission submission = submission(Map.of(
                "Main.java", "import org.tilejudge.api.Board; " + program("Main", "Board board;"),
                "Board.java", "class Board { int a; }",
                "old/Board.java", "class Board { int b; }"));

        assertThat(build(submission).classes().topLevel()).containsExactly("Main");
    }

    @Test
    void programsMayEachHaveAClassOfOneName() throws CompileError, IOException {
        Submission submission = Fixtures.sources(
                program("Main", "new Node().a++;") + " class Node { int a; }",
                program("Bfs", "new Node().b++;") + " class Node { int b; }");

        assertThat(build(submission).classes().topLevel()).containsExactly("Main", "Node");
    }

    @ParameterizedTest
    @CsvSource({
        "Puzzle.java, A.New",
        "old/Puzzle.java, A.Old",
        "subs/ann/old/Puzzle.java, A.Old",
        "A - Copy.java, A.Copy"
    })
    void aChosenFileTakesTheNearestCopies(String chosen, String nested) throws CompileError, IOException {
        Submission submission = submission(Map.of(
                "Puzzle.java", program("Puzzle", "new A();"),
                "A.java", "class A { class New {} }",
                "A - Copy.java", "class A { class Copy {} }",
                "old/Puzzle.java", program("Puzzle", "new A(); int old;"),
                "old/A.java", "class A { class Old {} }"));

        Program program = build(Job.of(submission, Problems.named("eight")).withEntry(chosen));

        assertThat(program.classes().byName()).containsOnlyKeys("Puzzle", "A", nested.replace('.', '$'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "public class Main { public static void main(String[] args) { /* write your code here */ } }",
                "package org.example; public class Main { public static void main(String[] args) {"
                        + " System.out.printf(\"Hello and welcome!\");"
                        + " for (int i = 1; i <= 5; i++) { System.out.println(\"i = \" + i); } } }",
                "public class App { public static void main( String[] args ) {"
                        + " System.out.println( \"Hello World!\" ); } }",
                "public class App { public static void main(String[] args) throws Exception {"
                        + " System.out.println(\"Hello, World!\"); } }",
                "public class App { public String getGreeting() { return \"Hello World!\"; }"
                        + " public static void main(String[] args) { System.out.println(new App().getGreeting()); } }"
            })
    void anUntouchedSampleIsPassedOver(String sample) throws CompileError, IOException {
        Program program = build(Fixtures.sources(sample, PUZZLE));

        assertThat(program.entry().name()).isEqualTo("Puzzle");
        assertThat(notes(program)).contains("untouched sample");
    }

    @Test
    void aSampleThatWasAddedToOrIsAloneIsRun() throws CompileError, IOException {
        String hello = "System.out.println(\"Hello world!\");";

        assertThat(List.of(
                        build(Fixtures.sources(program("Main", hello + " Puzzle.main(args);"), PUZZLE)),
                        build(Fixtures.sources(program("Main", hello))),
                        build(Fixtures.sources(program("Main", hello), "class Scratch {}"))))
                .extracting(program -> program.entry().name())
                .containsOnly("Main");
    }

    @Test
    void aSampleGivesWayToAClassOfItsName() throws CompileError, IOException {
        Program program = build(submission(Map.of("Main.java", program("Main", ""), "hw/Main.java", MAIN)));

        assertThat(notes(program)).isEqualTo("left out as a spare copy: Main.java");
    }

    @Test
    void aHelperWithTheNameThatADriverCallsIsNeitherRunNorInTheWay() throws CompileError, IOException {
        Problem driven = Problems.named("leetcode773");
        Submission brokenMain = Fixtures.sources(program("Solution", "int a;"), program("Main", "int"));
        Submission rightMain = Fixtures.sources("class Solution {}", MAIN, "class Scratch { int }");

        assertThatThrownBy(() -> build(Job.of(brokenMain, driven))).hasMessageStartingWith("Main.java:1");
        assertThat(build(Job.of(rightMain, driven)).entry().name()).isEqualTo("Main");
    }

    @Test
    void aGarbledStringIsNotedAndAGarbledCommentIsNot() throws CompileError, IOException {
        assertThat(notes(build(Fixtures.sources(program("Main", "String up = \"\uFFFD\";")))))
                .contains("Main.java", "--encoding");
        assertThat(notes(build(Fixtures.sources(MAIN + " // \uFFFD")))).isEmpty();
    }

    @Test
    void aSpentBudgetRunsTheCompilerNoMore() throws IOException {
        int compilations = BUILDS.javac.compilations();

        Compilation refused =
                new CompileBudget(BUILDS.javac, Duration.ZERO).compile(Fixtures.byPath("class Late {}"), Map.of());

        assertThat(refused.errors().get(0).message().english()).contains("--solver CLASS");
        assertThat(BUILDS.javac.compilations()).isEqualTo(compilations);
    }

    private static Program build(Submission submission) throws CompileError, IOException {
        return build(Job.of(submission, Problems.named("eight")));
    }

    private static Program build(Job job) throws CompileError, IOException {
        return BUILDS.builder(job.submission(), EntryPoint.Wanted.by(job), ProvidedCode.NONE)
                .build(job.tables());
    }

    private static String notes(Program program) {
        return Message.join(Message.Separator.LINES, program.remarks()).english();
    }
}
