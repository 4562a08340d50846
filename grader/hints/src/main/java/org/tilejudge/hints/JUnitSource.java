package org.tilejudge.hints;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.Verdict;

/** Writes a JUnit test of one failing board. It needs only JUnit and the submission. */
record JUnitSource(String entry, ProbeResult failure, Probing probing) {

    private static final int MOST_QUOTED_CHARS = 200;

    String forASolver() {
        Probe probe = failure.probe();
        List<String> lines = new ArrayList<>(List.of("var solver = new " + className() + "();"));
        if (probe.before() != null) {
            Puzzle first = probe.before().puzzle();
            lines.add("solver.solve(" + parse(first.start()) + ", " + parse(first.goal()) + ");");
        }
        lines.add("Board board = " + parse(probe.puzzle().start()) + ";");
        lines.add("Board goal = " + parse(probe.puzzle().goal()) + ";");
        if (!probe.isReachable()) {
            lines.add("assertTrue(solver.solve(board, goal).isEmpty());");
        } else {
            lines.add("var moves = solver.solve(board, goal).orElseThrow();");
            lines.add("for (Move move : moves) board = board.move(move);");
            lines.add("assertEquals(goal, board);");
            int allowed = probing.standard.allowed(probe);
            if (allowed < Integer.MAX_VALUE) {
                lines.add("assertTrue(moves.size() <= " + allowed + ", moves.size() + \" moves\");");
            }
        }
        return source(List.of(Board.class.getName(), Move.class.getName()), lines);
    }

    /** Several paths may be right, so where moves are printed the test refuses only the output that was wrong. */
    String forAProgram() {
        Format format = probing.job.problem().format();
        TestCase test = failure.probe().asTest(format);
        boolean isOnlyRight =
                format.notation() == Notation.LENGTH || !failure.probe().isReachable();
        return source(
                List.of("java.io.*"),
                List.of(
                        "var printed = new ByteArrayOutputStream();",
                        "System.setIn(new ByteArrayInputStream(" + literal(test.input()) + ".getBytes()));",
                        "System.setOut(new PrintStream(printed, true));",
                        className() + ".main(new String[0]);",
                        "String output = printed.toString().strip().replace(\"\\r\", \"\");",
                        isOnlyRight
                                ? "assertEquals(" + literal(test.answer().strip()) + ", output);"
                                : refusalOfTheOutput()));
    }

    /** A result keeps only the start of a long output. */
    private String refusalOfTheOutput() {
        String wrong = failure.test().stdout().strip();
        return wrong.length() > MOST_QUOTED_CHARS
                ? "assertFalse(output.startsWith(" + literal(wrong.substring(0, MOST_QUOTED_CHARS)) + "));"
                : "assertNotEquals(" + literal(wrong) + ", output);";
    }

    private String source(List<String> imported, List<String> body) {
        // A time-out would end a session in the debugger, so only a run that was too slow gets one.
        boolean isSlow = failure.test().verdict() == Verdict.TLE;
        long seconds = probing.job.problem().limits().time().plusMillis(999).toSeconds();
        int dot = entry.lastIndexOf('.');

        return (dot < 0 ? "" : "package " + entry.substring(0, dot) + ";\n\n")
                + """
                import static org.junit.jupiter.api.Assertions.*;
                import org.junit.jupiter.api.*;
                %s

                class Board%sTest {
                    @Test%s
                    void solvesIt() throws Exception {
                %s
                    }
                }
                """.formatted(
                        imported.stream().map(name -> "import " + name + ";").collect(joining("\n")),
                        Layout.compact(failure.puzzle().start()).replaceAll("\\D", "_"),
                        isSlow
                                ? " @Timeout(value = " + seconds + ", threadMode = Timeout.ThreadMode.SEPARATE_THREAD)"
                                : "",
                        body.stream().map(line -> " ".repeat(8) + line).collect(joining("\n")));
    }

    private String className() {
        return entry.substring(entry.lastIndexOf('.') + 1).replace('$', '.');
    }

    private static String parse(Board board) {
        return "Board.parse(" + literal(Layout.compact(board)) + ")";
    }

    /** What a program printed is any text, and must stay text in the source. */
    private static String literal(String text) {
        return text.replace("\r", "")
                .chars()
                .mapToObj(next -> switch (next) {
                    case '\n' -> "\\n";
                    case '"', '\\' -> "\\" + (char) next;
                    default ->
                        next >= ' ' && next < 127
                                ? Character.toString(next)
                                : String.format(Locale.ROOT, "\\u%04x", next);
                })
                .collect(joining("", "\"", "\""));
    }
}
