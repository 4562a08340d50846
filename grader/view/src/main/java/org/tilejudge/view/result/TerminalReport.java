package org.tilejudge.view.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Hotspot;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.support.Texts;
import org.tilejudge.view.BoardRow;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** A job's result for a person: a line for each test as it ends, then the causes, the comparison and the verdict. */
public final class TerminalReport {

    private static final String INDENT = "  ";
    private static final int MOST_REMARK_CHARS = 60;
    private static final int MOST_STDERR_LINES = 8;
    private static final int MOST_FINDINGS = 20;

    private final Screen screen;
    private final Job job;
    private final List<String> recorded;
    private final int nameWidth;
    private int shown;

    /** Prints nothing yet. */
    public TerminalReport(Screen screen, Job job) {
        this.screen = screen;
        this.job = job;
        // There is room for the references' moves or for steps, and the moves are summed up below anyway.
        this.recorded = job.counts() ? List.of() : SolverTotals.recorded(job);
        this.nameWidth = Math.max(
                Table.width(screen.language().translate("test")),
                job.problem().tests().stream()
                        .mapToInt(test -> Table.width(test.name()))
                        .max()
                        .orElse(0));
    }

    /** Prints a test's line. Tests must come in the job's order. */
    public void test(TestResult test) {
        if (shown == 0) {
            title();
            UnaryOperator<String> in = screen.language()::translate;
            screen.line(
                    Screen.Tone.FAINT,
                    Table.left(in.apply("test"), nameWidth + 5)
                            + figures(
                                    in.apply("score"),
                                    in.apply("time"),
                                    in.apply("memory"),
                                    in.apply("moves"),
                                    in.apply("optimum"),
                                    name -> name)
                            + effort(in.apply("steps"), in.apply("efficiency")));
        }
        TestCase source = job.problem().tests().get(shown++);
        TestResult.Lengths lengths = test.lengths();
        screen.verbatim().add(Screen.Tone.PLAIN, Table.left(test.name(), nameWidth + 2));
        screen.add(Screen.Tone.of(test.verdict()), Table.left(test.verdict().name(), 3));
        String figures = figures(
                Figures.score(test.score()),
                Figures.time(test.cpu()),
                Figures.memory(test.memory()),
                lengths == null ? "" : Integer.toString(lengths.moves()),
                lengths == null ? "" : Integer.toString(lengths.optimal()),
                name -> lengths == null
                        ? ""
                        : String.valueOf(source.referenceMoves().get(name)));
        // The columns already show how much longer a valid answer is.
        String remark = test.verdict() == Verdict.PC ? test.message().replaceFirst("^[^;]*(; )?", "") : test.message();
        Long steps = test.effort().steps();
        Double efficiency = test.effort().efficiency();
        String effort = effort(
                steps == null ? "" : Figures.whole(steps),
                efficiency == null || steps == null ? "" : Figures.score(efficiency));
        screen.add(Screen.Tone.PLAIN, (figures + effort).stripTrailing());
        screen.line(
                Screen.Tone.FAINT,
                remark.isEmpty() ? "" : INDENT + Texts.clip(screen.language().translate(remark), MOST_REMARK_CHARS));
    }

    /** Prints all that follows the tests, with the hints after the first failure. */
    public void finish(Result result, Consumer<Screen> hints, List<SolverTotals> references) {
        if (shown == 0) {
            title();
        }
        if (result.tests().isEmpty() || result.verdict() == Verdict.JE) {
            screen.block("", result.message());
        }
        result.firstFailure().ifPresent(this::failure);
        hints.accept(screen);
        structure(result);
        hotspots(result.hotspots());
        comparison(result, references);
        screen.line("");
        result.notes().forEach(note -> screen.line(Screen.Tone.FAINT, note));
        long passed =
                result.tests().stream().filter(test -> test.verdict().passed()).count();
        screen.add(
                Screen.Tone.of(result.verdict()),
                result.verdict() + " ("
                        + screen.language().translate(result.verdict().meaning()) + ")");
        screen.add(Screen.Tone.STRONG, "  score " + Figures.score(result.score()));
        if (result.efficiency() != null) {
            screen.add(
                    Screen.Tone.STRONG,
                    "  efficiency " + Figures.score(result.efficiency()) + " against " + job.efficiencyAgainst());
        }
        screen.line(
                Screen.Tone.FAINT,
                "  " + passed + " of " + Texts.count(job.problem().tests().size(), "test") + " passed, isolation "
                        + Texts.word(result.isolation()) + (job.counts() ? ", JDK " + result.jdk() : ""));
    }

    private void title() {
        Limits limits = job.problem().limits();
        screen.verbatim()
                .add(
                        Screen.Tone.STRONG,
                        screen.language()
                                .say(
                                        "{0} on {1}",
                                        job.submission().name(), job.problem().id()));
        screen.line(", " + Texts.seconds(limits.time()) + " and " + limits.memory() + " a test")
                .line("");
    }

    private String figures(
            String score, String time, String memory, String moves, String optimum, UnaryOperator<String> byReference) {
        StringBuilder line = new StringBuilder();
        line.append(Table.right(score, 7)).append(Table.right(time, 9)).append(Table.right(memory, 11));
        line.append(Table.right(moves, 7)).append(Table.right(optimum, 9));
        recorded.forEach(name -> line.append(Table.right(byReference.apply(name), Math.max(3, name.length()) + 2)));
        return line.toString();
    }

    private String effort(String steps, String efficiency) {
        return (job.counts() ? Table.right(steps, 16) : "")
                + (job.efficiencyAgainst() != null ? Table.right(efficiency, 12) : "");
    }

    private void hotspots(List<Hotspot> hotspots) {
        if (!hotspots.isEmpty()) {
            screen.line("").line(Screen.Tone.STRONG, "Where the steps went");
        }
        for (Hotspot hotspot : hotspots) {
            String file = hotspot.file().substring(hotspot.file().lastIndexOf('/') + 1);
            screen.line(Table.right(Figures.whole(100 * hotspot.share()), 4) + "% in " + hotspot.what() + ", " + file
                    + ":" + hotspot.line());
            if (!hotspot.code().isEmpty()) {
                screen.verbatim().line(Screen.Tone.FAINT, " ".repeat(9) + hotspot.code());
            }
        }
    }

    private void failure(TestResult test) {
        Mistake mistake = test.mistake();
        screen.line("")
                .line(
                        Screen.Tone.STRONG,
                        "First failure: test " + test.name() + (mistake == null ? "" : ", board " + mistake.board()));
        screen.block(INDENT, test.message()).block(INDENT + INDENT, test.trace());
        if (mistake != null) {
            BoardRow boards = new BoardRow().add("start", mistake.puzzle().start());
            Mistake.Stop stop = mistake.stop();
            if (stop != null && stop.played() > 0) {
                boards.add("after move " + stop.played(), stop.reached());
            }
            boards.add("goal", mistake.puzzle().goal()).print(screen.line(""), INDENT);
            labelled(
                    "input",
                    job.problem().format().writeInput(List.of(mistake.puzzle())).strip(),
                    screen.line(""));
            if (mistake.answer() != null) {
                labelled("answer", mistake.answer(), screen);
            }
        }
        if (!test.stderr().isBlank()) {
            screen.line("").line(Screen.Tone.FAINT, INDENT + "The start of its stderr:");
            test.stderr()
                    .lines()
                    .limit(MOST_STDERR_LINES)
                    .forEach(line -> screen.verbatim().line(INDENT + INDENT + Texts.clip(line, 160)));
        }
    }

    private static void labelled(String label, String text, Screen screen) {
        String lead = INDENT + Table.left(screen.language().translate(label) + ":", 8);
        screen.verbatim().block("", lead + text.replace("\n", "\n" + " ".repeat(Table.width(lead))));
    }

    private void structure(Result result) {
        List<Finding> findings = result.structure();
        if (findings.isEmpty()) {
            return;
        }
        boolean required = job.structure() == Job.Structure.REQUIRED;
        screen.line("")
                .line(
                        Screen.Tone.STRONG,
                        required ? "Structure (required)" : "Structure (advice only: it costs nothing here)");
        for (Finding finding : findings.subList(0, Math.min(MOST_FINDINGS, findings.size()))) {
            screen.add(
                    required ? Screen.Tone.BAD : Screen.Tone.MIXED,
                    INDENT + finding.file() + (finding.line() > 0 ? ":" + finding.line() : ""));
            screen.add(Screen.Tone.PLAIN, ": " + finding.message())
                    .line(Screen.Tone.FAINT, " [" + finding.rule() + "]");
        }
        if (findings.size() > MOST_FINDINGS) {
            screen.line(INDENT + "and " + (findings.size() - MOST_FINDINGS) + " more, which --json lists");
        }
    }

    private void comparison(Result result, List<SolverTotals> references) {
        SolverTotals own = SolverTotals.ofRun(job.submission().name(), result, result);
        if (own.moves() == null && references.stream().allMatch(reference -> reference.run() == null)) {
            return;
        }
        Table table = new Table(
                result.firstFailure().isPresent() ? "moves of the tests passed" : "all tests",
                "moves",
                "time",
                "memory",
                "verdict");
        List<SolverTotals> standings = new ArrayList<>(List.of(own, SolverTotals.optimum(result)));
        standings.addAll(references);
        for (SolverTotals standing : standings) {
            table.row(
                    standing.name(),
                    Objects.toString(standing.moves(), ""),
                    standing.cpu().map(Figures::time).orElse(""),
                    standing.memory().map(Figures::memory).orElse(""),
                    standing.run() == null ? "" : standing.run().verdict());
        }
        table.print(screen.line(""));
    }
}
