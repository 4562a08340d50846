package org.tilejudge.view.result;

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
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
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
    private static final int MOST_STDOUT_LINES = 24;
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
                Table.width(screen.language().text("view.column.test")),
                job.problem().tests().stream()
                        .mapToInt(test -> Table.width(test.name()))
                        .max()
                        .orElse(0));
    }

    /** Prints a test's line. Tests must come in the job's order. */
    public void test(TestResult test) {
        if (shown == 0) {
            title();
            Language language = screen.language();
            screen.line(
                    Screen.Tone.FAINT,
                    Table.left(language.text("view.column.test"), nameWidth + 5)
                            + figures(
                                    language.text("view.column.score"),
                                    language.text("view.column.time"),
                                    language.text("view.column.memory"),
                                    language.text("view.column.moves"),
                                    language.text("view.optimum"),
                                    name -> name)
                            + effort(language.text("view.column.steps"), language.text("view.column.efficiency")));
        }
        TestCase source = job.problem().tests().get(shown++);
        TestResult.Lengths lengths = test.lengths();
        screen.add(Screen.Tone.PLAIN, Table.left(test.name(), nameWidth + 2));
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
        String remark = Reasons.besidesLength(test).in(screen.language());
        Long steps = test.effort().steps();
        Double efficiency = test.effort().efficiency();
        String effort = effort(
                steps == null ? "" : Figures.whole(steps),
                efficiency == null || steps == null ? "" : Figures.score(efficiency));
        screen.add(Screen.Tone.PLAIN, (figures + effort).stripTrailing());
        screen.line(Screen.Tone.FAINT, remark.isEmpty() ? "" : INDENT + Texts.clip(remark, MOST_REMARK_CHARS));
    }

    /** Prints all that follows the tests, with the hints after the first failure. */
    public void finish(Result result, Consumer<Screen> hints, List<SolverTotals> references) {
        if (shown == 0) {
            title();
        }
        if (result.tests().isEmpty() || result.verdict() == Verdict.JE) {
            screen.block("", result.explanation());
        }
        result.firstFailure().ifPresent(this::failure);
        hints.accept(screen);
        structure(result);
        hotspots(result.hotspots());
        comparison(result, references);
        screen.line("");
        if (shown > 0) {
            screen.line(Screen.Tone.FAINT, Message.of("view.memory.note"));
        }
        result.remarks().forEach(note -> screen.line(Screen.Tone.FAINT, note));
        long passed =
                result.tests().stream().filter(test -> test.verdict().passed()).count();
        screen.add(
                Screen.Tone.of(result.verdict()),
                Message.of("view.verdict", result.verdict(), result.verdict().explanation()));
        screen.add(Screen.Tone.PLAIN, INDENT)
                .add(Screen.Tone.STRONG, Message.of("view.score", Figures.score(result.score())));
        if (result.efficiency() != null) {
            screen.add(Screen.Tone.PLAIN, INDENT)
                    .add(
                            Screen.Tone.STRONG,
                            Message.of(
                                    "view.efficiency",
                                    Figures.score(result.efficiency()),
                                    String.valueOf(job.efficiencyAgainst())));
        }
        Message summary = Message.of(
                "view.passed",
                passed,
                Message.of("text.tests", job.problem().tests().size()),
                Texts.word(result.isolation()));
        screen.add(Screen.Tone.PLAIN, INDENT)
                .line(Screen.Tone.FAINT, job.counts() ? Message.of("view.passed.jdk", summary, result.jdk()) : summary);
    }

    private void title() {
        Limits limits = job.problem().limits();
        screen.add(
                        Screen.Tone.STRONG,
                        Message.of(
                                "view.title",
                                job.submission().name(),
                                job.problem().id()))
                .line(Message.of("view.title.limits", Figures.seconds(limits.time()), limits.memory()))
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
            screen.line("").line(Screen.Tone.STRONG, Message.of("view.hotspots"));
        }
        for (Hotspot hotspot : hotspots) {
            String file = hotspot.file().substring(hotspot.file().lastIndexOf('/') + 1);
            screen.line(Message.of(
                    "view.hotspot",
                    Table.right(Figures.whole(100 * hotspot.share()), 4),
                    hotspot.label(),
                    file,
                    hotspot.line()));
            if (!hotspot.code().isEmpty()) {
                screen.line(Screen.Tone.FAINT, " ".repeat(9) + hotspot.code());
            }
        }
    }

    private void failure(TestResult test) {
        Mistake mistake = test.mistake();
        screen.line("")
                .line(
                        Screen.Tone.STRONG,
                        mistake == null
                                ? Message.of("view.failure", test.name())
                                : Message.of("view.failure.board", test.name(), mistake.board()));
        screen.block(INDENT, test.explanation()).block(INDENT + INDENT, test.trace());
        if (mistake != null) {
            BoardRow boards = new BoardRow()
                    .add(Message.of("view.board.start"), mistake.puzzle().start());
            Mistake.Stop stop = mistake.stop();
            if (stop != null && stop.played() > 0) {
                boards.add(Message.of("view.board.after", stop.played()), stop.reached());
            }
            boards.add(Message.of("view.board.goal"), mistake.puzzle().goal()).print(screen.line(""), INDENT);
            screen.line("");
            if (job.problem().run() == null) {
                labelled(
                        Message.of("view.input"),
                        job.problem()
                                .format()
                                .writeInput(List.of(mistake.puzzle()))
                                .strip(),
                        screen);
            }
            if (mistake.answer() != null) {
                labelled(Message.of("view.answer"), mistake.answer(), screen);
            }
        }
        if (job.problem().run() != null) {
            excerpt(Message.of("view.stdout"), test.stdout(), MOST_STDOUT_LINES);
        }
        excerpt(Message.of("view.stderr"), test.stderr(), MOST_STDERR_LINES);
    }

    private void excerpt(Message heading, String printed, int mostLines) {
        if (!printed.isBlank()) {
            screen.line("").add(Screen.Tone.PLAIN, INDENT).line(Screen.Tone.FAINT, heading);
            printed.lines().limit(mostLines).forEach(line -> screen.line(INDENT + INDENT + Texts.clip(line, 160)));
        }
    }

    private static void labelled(Message label, String text, Screen screen) {
        String lead = INDENT + Table.left(label.in(screen.language()) + ":", 8);
        screen.block("", lead + text.replace("\n", "\n" + " ".repeat(Table.width(lead))));
    }

    /** Prints the rules that are broken, if any are. */
    public void structure(Result result) {
        List<Finding> findings = result.structure();
        if (findings.isEmpty()) {
            return;
        }
        boolean required = job.structure() == Job.Structure.REQUIRED;
        screen.line("")
                .line(
                        Screen.Tone.STRONG,
                        required ? Message.of("view.structure.required") : Message.of("view.structure.advisory"));
        for (Finding finding : findings.subList(0, Math.min(MOST_FINDINGS, findings.size()))) {
            screen.add(required ? Screen.Tone.BAD : Screen.Tone.MIXED, INDENT + finding.place());
            screen.add(Screen.Tone.PLAIN, ": ")
                    .add(Screen.Tone.PLAIN, finding.explanation())
                    .line(Screen.Tone.FAINT, " [" + finding.rule() + "]");
        }
        if (findings.size() > MOST_FINDINGS) {
            screen.block(INDENT, Message.of("view.structure.more", findings.size() - MOST_FINDINGS));
        }
    }

    private void comparison(Result result, List<SolverTotals> references) {
        SolverTotals own = SolverTotals.ofRun(job.submission().name(), result, result);
        if (own.moves() == null && references.stream().allMatch(reference -> reference.run() == null)) {
            return;
        }
        Table table = new Table(
                Message.of("view.totals.all"),
                result.firstFailure().isPresent() ? Message.of("view.totals.passed") : Message.of("view.column.moves"),
                Message.of("view.column.time"),
                Message.of("view.column.memory"),
                Message.of("view.column.verdict"));
        addRow(table, own);
        table.row(Message.of("view.optimum"), Objects.toString(SolverTotals.optimalMoves(result), ""), "", "", "");
        references.forEach(reference -> addRow(table, reference));
        table.print(screen.line(""));
    }

    private static void addRow(Table table, SolverTotals totals) {
        table.row(
                totals.name(),
                Objects.toString(totals.moves(), ""),
                totals.cpu().map(Figures::time).orElse(""),
                totals.memory().map(Figures::memory).orElse(""),
                totals.run() == null ? "" : totals.run().verdict());
    }
}
