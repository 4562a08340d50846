package org.tilejudge.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tilejudge.rules.Project.GIVE_UP;
import static org.tilejudge.rules.Project.places;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolverRulesTest {

    private final Project project;

    SolverRulesTest(@TempDir Path folder) {
        project = new Project(folder);
    }

    @Test
    void aSolverThatIsNotPublicIsFoundAtItsFirstLine() {
        project.with(
                "solver.MySolver", "\n\nclass MySolver implements Solver { public MySolver() {}\n" + GIVE_UP + "}");

        assertThat(project.check())
                .extracting(Violation::rule, Violation::message, Violation::file, Violation::line)
                .containsExactly(tuple(
                        "solver-public",
                        "MySolver is a Solver that the judge cannot see. Declare it public.",
                        "solver/MySolver.java",
                        3));
    }

    @Test
    void aSolverInAnotherClassesFileIsToldToMove() {
        project.with("solver.Main", "class MySolver implements Solver { public MySolver() {} " + GIVE_UP + "}");

        assertThat(project.check()).singleElement().satisfies(finding -> {
            assertThat(finding.file()).isEqualTo("solver/Main.java");
            assertThat(finding.message()).contains("Move it to MySolver.java");
        });
    }

    @Test
    void eachKindOfMissingConstructorGetsItsOwnFix() {
        project.with("solver.A", "public class A implements Solver { public A(int depth) {} " + GIVE_UP + "}")
                .with("solver.B", "public class B implements Solver { B() {} " + GIVE_UP + "}")
                .with("solver.C", "public class C { public class Inner implements Solver { " + GIVE_UP + "}}")
                .with("solver.D", "public enum D implements Solver { ONE; " + GIVE_UP + "}");

        List<Violation> findings = project.checkRegistering("solver.A", "solver.B", "solver.C$Inner", "solver.D");

        assertThat(findings).extracting(Violation::rule).containsOnly("solver-constructor");
        assertThat(findings)
                .extracting(Violation::message)
                .satisfiesExactly(
                        a -> assertThat(a).contains("public A()"),
                        b -> assertThat(b).contains("public B()"),
                        c -> assertThat(c).contains("declare it static"),
                        d -> assertThat(d).contains("make it a class"));
    }

    @Test
    void anUnregisteredSolverIsToldTheLineToAdd() {
        project.withSolver("", "public static class Second extends MySolver {}");

        assertThat(project.check()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("solver-registered");
            assertThat(finding.line()).isEqualTo(2);
            assertThat(finding.message())
                    .contains("solver.MySolver$Second", "META-INF/services/org.tilejudge.api.Solver");
        });
    }

    @Test
    void aRegisteredNameMustBeAConcreteSolver() {
        project.with("solver.Base", "public abstract class Base implements Solver {}")
                .with("solver.Node", "public class Node {}");

        List<Violation> findings = project.checkRegistering("solver.Base", "solver.Node", "solver.Gone");

        assertThat(places(findings))
                .containsExactly(
                        "solver-registered META-INF/services/org.tilejudge.api.Solver:0",
                        "solver-registered solver/Base.java:1",
                        "solver-registered solver/Node.java:1");
        assertThat(findings)
                .extracting(Violation::message)
                .satisfiesExactly(
                        gone -> assertThat(gone).contains("solver.Gone", "no such class"),
                        base -> assertThat(base).contains("abstract"),
                        node -> assertThat(node).contains("no Solver"));
    }

    @Test
    void basesAndSolversWithoutANameAreExempt() {
        project.withSolver("", """
                interface Informed extends Solver {}
                abstract static class Base implements Informed { Base(int depth) {} }
                Solver lambda = (start, goal) -> Optional.empty();
                Solver anonymous = new Solver() { %1$s };
                void local() {
                    class Local implements Solver { %1$s class Member extends Local {} }
                    record LocalRecord(int depth) implements Solver { %1$s }
                }
                """.formatted(GIVE_UP));

        assertThat(project.check()).isEmpty();
    }
}
