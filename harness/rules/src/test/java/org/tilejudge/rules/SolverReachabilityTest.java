package org.tilejudge.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tilejudge.rules.Project.GIVE_UP;
import static org.tilejudge.rules.Project.SOLVE;
import static org.tilejudge.rules.Project.places;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolverReachabilityTest {

    private final Project project;

    SolverReachabilityTest(@TempDir Path folder) {
        project = new Project(folder);
    }

    @Test
    void callsAndReferencesAreFollowed() {
        assertFindsMarkedLines("Helper.first(); Runnable r = this::referred; Supplier<Object> s = Made::new;", """
                static class Helper { static void first() { second(); }
                    private static void second() { LOUD; } }
                void referred() { LOUD; }
                static class Made { Made() { LOUD; } }
                void referred(int overload) { QUIET; }
                """);
    }

    @Test
    void whatTheJudgeItselfRunsIsReached() {
        assertFindsMarkedLines("", """
                static { LOUD; }
                public MySolver() { LOUD; }
                public MySolver(int demo) { QUIET; }
                public Optional<List<Move>> solve(Board a, Board b, SearchListener l) { LOUD; return solve(a, b); }
                static class Guess implements Heuristic { public int estimate(Board a, Board b) { LOUD; return 0; } }
                """);
    }

    @Test
    void aClassIsInitialisedOnlyIfItIsTouched() {
        assertFindsMarkedLines("int size = Table.size + Constants.SIZE; Kind.ONE.act();", """
                static class Base { static { LOUD; } }
                static class Table extends Base { static int size; static { LOUD; } }
                static class Constants { static final int SIZE = 9; static { QUIET; } }
                enum Kind { ONE { void act() { LOUD; } }; abstract void act(); }
                """);
    }

    @Test
    void aVirtualCallLeadsOnlyIntoClassesThatTheSolverMakes() {
        assertFindsMarkedLines("Log log = new Used(); log.write(); Plain plain = new Silent(); plain.show();", """
                interface Log { void write(); }
                static class Parent { public void write() { LOUD; } }
                static class Used extends Parent implements Log { public void write() { super.write(); } }
                static class Console implements Log { public void write() { QUIET; } }
                static class Plain { void show() { QUIET; } }
                static class Silent extends Plain { void show() {} }
                public static void main(String[] args) { new Console().write(); new Plain().show(); }
                """);
    }

    @Test
    void defaultMethodsAndBridgesAreFollowed() {
        assertFindsMarkedLines("Step step = () -> {}; step.twice(); Box<String> box = new Text(); box.put(\"\");", """
                interface Step { void once(); default void twice() { LOUD; }
                    default void never() { QUIET; } }
                interface Box<T> { void put(T value); }
                static class Text implements Box<String> {
                    public void put(String value) { LOUD; } }
                """);
    }

    @Test
    void theJdkCallsWhatAnObjectOverrides() {
        assertFindsMarkedLines("new TreeSet<Node>().add(new Node()); new Worker().start();", """
                static class Node implements Comparable<Node> {
                    public int compareTo(Node other) { LOUD; return 0; }
                    public String toString() { LOUD; return ""; }
                    public void dump() { QUIET; } }
                static class Worker extends Thread { public void run() { LOUD; } }
                """);
    }

    @Test
    void aDemoMayPrintAndOpenFiles() {
        assertFindsMarkedLines("", """
                static PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
                public static void main(String[] args) throws Exception {
                    out.println(new Scanner(new File("in")).next());
                    Runnable lambda = () -> QUIET;
                    new MySolver() { public Optional<List<Move>> solve(Board a, Board b) { QUIET; return null; } };
                }
                static class View extends javax.swing.JPanel { public void paint(java.awt.Graphics g) { QUIET; } }
                """);
    }

    @Test
    void aWriterOnStandardOutputIsFoundOnceTheSolverUsesIt() {
        project.withSolver("out.println();", "static PrintWriter out = new PrintWriter(System.out);");

        assertThat(places(project.check())).containsExactly("no-stdout solver/MySolver.java:2");
    }

    @Test
    void aSolverThatIsRunnableIsRunOnlyIfItStartsItself() {
        String print = " public void run() { System.out.println(); } }";
        project.with("solver.Demo", "public class Demo implements Solver, Runnable { " + GIVE_UP + print);
        assertThat(project.checkRegistering("solver.Demo")).isEmpty();

        project.with(
                "solver.Self",
                "public class Self extends Demo { " + SOLVE + " { new Thread(this).start(); return null; } }");
        assertThat(places(project.checkRegistering("solver.Demo", "solver.Self")))
                .containsExactly("no-stdout solver/Demo.java:1");
    }

    @Test
    void aSolveMethodInheritedFromABaseIsReached() {
        project.with(
                        "solver.Base",
                        "abstract class Base implements Solver {\n" + SOLVE
                                + " { step(); return null; }\n abstract void step(); }")
                .with(
                        "solver.MySolver",
                        "public class MySolver extends Base {\n void step() { System.out.println(); } }");

        assertThat(places(project.check())).containsExactly("no-stdout solver/MySolver.java:2");
    }

    /** Both marks print. The lines with {@code LOUD} must be found, and those with {@code QUIET} must not. */
    private void assertFindsMarkedLines(String statements, String members) {
        List<String> lines = members.lines().toList();
        project.withSolver(statements, members.replaceAll("LOUD|QUIET", "System.out.println()"));

        assertThat(places(project.check()))
                .containsExactlyElementsOf(IntStream.range(0, lines.size())
                        .filter(index -> lines.get(index).contains("LOUD"))
                        .mapToObj(index -> "no-stdout solver/MySolver.java:" + (index + 2))
                        .toList());
    }
}
