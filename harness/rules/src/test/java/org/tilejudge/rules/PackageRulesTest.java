package org.tilejudge.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tilejudge.rules.Project.GIVE_UP;
import static org.tilejudge.rules.Project.places;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageRulesTest {

    private final Project project;

    PackageRulesTest(@TempDir Path folder) {
        project = new Project(folder);
    }

    @Test
    void eachStrayPackageIsOneFindingAtARealLine() {
        project.withSolver("", "")
                .with("solver.search.Fine", "class Fine {}")
                .with("solvers.A", "interface A {}")
                .with("solvers.B", "\nclass B {}")
                .with("solvers.C", "class C {}")
                .with("my.solver.D", "class D {}")
                .with("Loose", "class Loose {}");

        assertThat(places(project.check()))
                .containsExactly(
                        "root-package Loose.java:1",
                        "root-package my/solver/D.java:1",
                        "root-package solvers/B.java:2");
    }

    @Test
    void aHarnessClassIsFoundOnceInEachFileThatUsesIt() throws IOException {
        Path classes = project.withSolver("", """
                        org.tilejudge.puzzle.Ranks[] kept;
                        int first() { return org.tilejudge.puzzle.Ranks.rank(); }
                        int second() { return org.tilejudge.puzzle.Ranks.rank(); }
                        """)
                .with("solver.Holder", "\nclass Holder {\n List<org.tilejudge.puzzle.Ranks> kept; }")
                .with("org.tilejudge.puzzle.Ranks", "public class Ranks { public static int rank() { return 0; } }")
                .compile();
        Files.delete(classes.resolve("org/tilejudge/puzzle/Ranks.class"));

        List<Violation> findings = TemplateRules.check(classes, Set.of("solver.MySolver"), "solver");

        assertThat(places(findings))
                .containsExactly("no-harness solver/Holder.java:2", "no-harness solver/MySolver.java:3");
        assertThat(findings.get(0).message()).contains("org.tilejudge.puzzle.Ranks", "Use only org.tilejudge.api");
    }

    @Test
    void theReferencesMayUseEachOtherUnderTheirOwnRoot() {
        Path classes = project.with(
                        "org.tilejudge.reference.Bfs",
                        "class Bfs { Object o = new org.tilejudge.reference.rank.Rank(); }")
                .with("org.tilejudge.reference.rank.Rank", "public class Rank { Board board; }")
                .compile();

        assertThat(TemplateRules.check(classes, Set.of(), "org.tilejudge.reference"))
                .isEmpty();
        assertThat(TemplateRules.check(classes, Set.of(), "solver"))
                .extracting(Violation::rule)
                .contains("no-harness");
    }

    @Test
    void copiesOfTheApiAndTheRulesAreLeftOut() {
        project.withSolver("Extra.print();", "")
                .with(
                        "org.tilejudge.api.Extra",
                        "public class Extra { public static void print() { System.out.println(); } }")
                .with("org.tilejudge.rules.Copy", "class Copy implements Solver { " + GIVE_UP + "}");

        assertThat(project.check()).isEmpty();
    }

    @Test
    void aCycleNamesEachLinkAndPointsAtTheWeakest() {
        project.withSolver("new solver.a.A(); solver.a.A.run();", "")
                .with("solver.a.A", "public class A { solver.b.B b;\n public static void run() { new solver.b.B(); } }")
                .with("solver.b.B", "public class B {\n\n Object back() { return new solver.MySolver(); } }");

        List<Violation> findings = project.check();

        assertThat(places(findings)).containsExactly("no-cycles solver/b/B.java:3");
        assertThat(findings.get(0).message())
                .contains("solver uses solver.a (solver/MySolver.java:1), solver.a uses solver.b (solver/a/A.java:2),"
                        + " solver.b uses solver (solver/b/B.java:3)");
    }

    @Test
    void aCycleThroughDeclarationsAloneStillHasALine() {
        project.with("solver.a.A", "public interface A { solver.b.B[] all(); }")
                .with("solver.b.B", "\npublic class B { solver.a.A one; solver.a.A other; }");

        assertThat(places(project.checkRegistering())).containsExactly("no-cycles solver/b/B.java:2");
    }

    @Test
    void packagesThatDependOneWayAreFine() {
        project.withSolver("switch (solver.a.Kind.ONE) { case ONE: new solver.b.B(); }", "")
                .with("solver.a.Kind", "public enum Kind { ONE }")
                .with("solver.b.B", "public class B { solver.a.Kind kind; }")
                .withFile("solver.package-info", "@Deprecated package solver;");

        assertThat(project.check()).isEmpty();
    }
}
