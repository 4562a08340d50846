package org.tilejudge.cli;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.io.Places;
import org.tilejudge.judge.internal.io.Texts;
import org.tilejudge.lab.Lab;
import org.tilejudge.lab.Solution;
import org.tilejudge.lab.Subject;
import org.tilejudge.report.lab.SolutionView;
import org.tilejudge.report.page.SolutionPage;

/** Shows one solution. */
final class SolveCommand implements Command {

    private static final String USUAL_SOLVER = "astar";
    private static final Size MOST_FILE = Size.mib(1);

    private static final Option WITH =
            Flags.valued("with", "NAME", "a reference's name, or a submission (default: " + USUAL_SOLVER + ")");
    private static final Option TRACE = Flags.flag("trace", "print the search: its tree, or its rounds if it deepens");

    @Override
    public Manual manual() {
        return new Manual(
                "solve",
                "BOARD|FILE",
                "Show a solution board by board",
                Boards.DETAILS + "\nA FILE holds one board. The exit code is 1 if the solver fails.",
                Flags.all(List.of(Flags.GOAL, WITH, TRACE, Flags.HTML), SubmissionFlags.ALL, List.of(Flags.JSON)),
                List.of(
                        "solve 867254301",
                        "solve 283164705 --goal 123804765 --with paper --trace",
                        "solve 283164750 --with MySolver.java --html solution.html"));
    }

    @Override
    public Exit run(Call call) {
        Puzzle puzzle = Boards.puzzle(board(call), call.value(Flags.GOAL, Boards::parse));
        Boards.distances(puzzle.goal());
        Optional<OutputFile> page = call.value(Flags.HTML, OutputFile::of);
        Submission submission =
                SubmissionFlags.readSolver(call.value(WITH, Function.identity()).orElse(USUAL_SOLVER), call);
        try (Lab lab = SubmissionFlags.lab(call)) {
            Subject solver = lab.solver(submission, SubmissionFlags.className(call));
            Solution plain = Solution.of(solver, puzzle);
            Solution traced = call.has(TRACE) || page.isPresent() ? plain.traced(solver) : plain;
            page.ifPresent(file -> file.write(new SolutionPage(traced).html()));
            call.answer(
                    solver,
                    new SolutionView(call.has(TRACE) ? traced : plain),
                    SolutionView::write,
                    SolutionView::print);
            return plain.failure() == null ? Exit.DONE : Exit.FAILED;
        }
    }

    private static String board(Call call) {
        List<String> boards = Boards.typed(call.operands());
        if (boards.size() != 1) {
            throw call.misuse(Texts.count(boards.size(), "board"));
        }
        String typed = boards.get(0);
        boolean isFile = typed.matches(".*\\.[A-Za-z]+") || new File(typed).isFile();
        return isFile ? Places.text(Places.existing(Places.of(typed)), MOST_FILE) : typed;
    }
}
