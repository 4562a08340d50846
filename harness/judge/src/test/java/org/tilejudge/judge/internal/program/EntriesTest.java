package org.tilejudge.judge.internal.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tilejudge.judge.internal.program.TestBuilds.program;
import static org.tilejudge.judge.internal.program.TestBuilds.submission;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.program.EntryPoint.Kind;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

class EntriesTest {
    private static final String SOLVER = """
            import java.util.*;
            import org.tilejudge.api.*;
            class Search implements Solver {
                public Optional<List<Move>> solve(Board start, Board goal) { return Optional.empty(); }
            }""";
    private static final String HELLO = program("Main", "System.out.println(\"Hello world!\");");

    @AutoClose
    private static final TestBuilds BUILDS = new TestBuilds();

    @Test
    void solversComeFirstAndThenTheLikeliestPrograms() throws CompileError, IOException {
        Entries entries = entries(
                Fixtures.sources(program("A", "int a;"), "package b; " + program("Main", "int b;"), SOLVER, HELLO),
                ProvidedCode.NONE);

        assertThat(entries.runnable())
                .containsExactly(
                        new EntryPoint(Kind.SOLVER, "Search"),
                        new EntryPoint(Kind.PROGRAM, "b.Main"),
                        new EntryPoint(Kind.PROGRAM, "A"));
        assertThat(entries.broken()).isEqualTo(Message.NONE);
    }

    @Test
    void besideBrokenSourcesEachIsBuiltByNameWithoutAnotherCompile() throws CompileError, IOException {
        Submission submission = Fixtures.sources(
                "package a; " + program("Main", "new Node();") + " class Node {}",
                "package b; " + program("Main", "new Node();") + " class Node { int }",
                SOLVER);

        Entries entries = entries(submission, ProvidedCode.NONE);
        int compilations = BUILDS.javac.compilations();

        assertThat(entries.runnable()).extracting(EntryPoint::name).containsExactly("Search", "a.Main");
        assertThat(entries.broken().english()).startsWith("b.Main.java:1");
        assertThat(entries.mayMeanBroken()).isFalse();
        for (EntryPoint entry : entries.runnable()) {
            EntryPoint.Wanted wanted = EntryPoint.Wanted.of(entry.kind(), entry.name());
            assertThat(BUILDS.builder(submission, wanted, ProvidedCode.NONE)
                            .build(Job.Tables.ALLOWED)
                            .entry())
                    .isEqualTo(entry);
        }
        assertThat(BUILDS.javac.compilations()).isEqualTo(compilations);
    }

    @Test
    void aBrokenMainMayBeTheOneThatIsMeant() throws CompileError, IOException {
        String broken = program("Puzzle", "new java.util.Scanner(System.in).lost();");

        assertThat(entries(Fixtures.sources(broken, program("Board", "int a;")), ProvidedCode.NONE)
                        .mayMeanBroken())
                .isTrue();
        assertThatThrownBy(() -> entries(Fixtures.sources(broken, HELLO), ProvidedCode.NONE))
                .isInstanceOf(CompileError.class)
                .hasMessageStartingWith("Puzzle.java:1");
    }

    @Test
    void copiesThatDifferAreRefusedOnlyWhereTheirProgramIsTheLikeliest() throws CompileError, IOException {
        Entries beside = entries(withCopiesOf("Board"), ProvidedCode.NONE);

        assertThat(beside.runnable()).extracting(EntryPoint::name).containsExactly("Puzzle");
        assertThat(beside.broken().english()).contains("a/Board.java and b/Board.java");
        assertThatThrownBy(() -> entries(withCopiesOf("Main"), ProvidedCode.NONE))
                .isInstanceOf(InputException.class);
    }

    @Test
    void aProvidedMainThatCallsTheSubmissionIsTheOnlyOne() throws CompileError, IOException {
        ProvidedCode provided = new ProvidedCode(
                List.of(), Fixtures.byPath(program("Driver", "new Own();"), program("Demo", "int a;")));

        assertThat(entries(Fixtures.sources(program("Own", "int a;"), "class Scratch { int }"), provided)
                        .runnable())
                .containsExactly(new EntryPoint(Kind.PROGRAM, "Driver"));
    }

    private static Submission withCopiesOf(String name) {
        Map<String, String> sources = Map.of(
                "Puzzle.java",
                program("Puzzle", "int a;"),
                "a/" + name + ".java",
                program(name, "int a;"),
                "b/" + name + ".java",
                program(name, "int b;"));
        return submission(sources);
    }

    private static Entries entries(Submission submission, ProvidedCode provided) throws CompileError, IOException {
        EntryPoint.Wanted any = new EntryPoint.Wanted(List.of(Kind.SOLVER, Kind.PROGRAM), null, "");
        return BUILDS.builder(submission, any, provided).entries();
    }
}
