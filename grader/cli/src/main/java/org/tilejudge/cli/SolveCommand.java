package org.tilejudge.cli;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.batch.BatchJudge;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.lab.Solution;
import org.tilejudge.lab.page.SolutionPage;
import org.tilejudge.lab.view.SolutionView;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.UserFiles;

/** Shows one solution. */
final class SolveCommand implements Command {

    private static final String USUAL_SOLVER = "astar";
    private static final String PATTERNS = "pdb";
    private static final int MOST_FILE_MIB = 1;

    private static final Option WITH =
            Flags.valued("with", "NAME|SUBMISSION", Message.of("cli.solve.option.with", USUAL_SOLVER, PATTERNS));
    private static final Option TRACE = Flags.flag("trace", Message.of("cli.solve.option.trace"));

    @Override
    public Manual manual() {
        return new Manual(
                "solve",
                "BOARD|FILE",
                Message.of("cli.solve.summary"),
                Message.of("cli.solve.details", BoardArguments.DETAILS),
                Flags.all(
                        List.of(Flags.GOAL, WITH, RunFlag.RUN, TRACE, Flags.HTML),
                        SubmissionFlags.ALL,
                        List.of(Flags.JSON)),
                List.of(
                        "solve 867254301",
                        "solve 283164705 --goal 123804765 --with paper --trace",
                        "solve 283164750 --with MySolver.java --html solution.html"));
    }

    @Override
    public Exit run(Call call) {
        Puzzle puzzle = BoardArguments.puzzle(board(call), call.value(Flags.GOAL, BoardArguments::parse));
        ShortestPaths.known(puzzle.goal());
        Optional<OutputFile> page = call.value(Flags.HTML, OutputFile::of);
        if (call.value(WITH, PATTERNS::equals).orElse(!ShortestPaths.hasTable(puzzle.goal()))) {
            return byPatterns(call, puzzle, page);
        }
        Submission submission =
                SubmissionFlags.readSolver(call.value(WITH, Function.identity()).orElse(USUAL_SOLVER), call);
        try (BatchJudge lab = SubmissionFlags.lab(call)) {
            BatchProgram solver = RunFlag.solver(lab, submission, puzzle.goal(), call.has(Flags.GOAL), call);
            if (solver.run()
                    .filter(run -> run.output().form() == RunDescription.Form.COUNT)
                    .isPresent()) {
                throw new InputException(Message.of("cli.solve.only-a-count"));
            }
            Solution plain = Solution.of(
                            solver, new Puzzle(puzzle.start(), RunFlag.goalOf(List.of(solver), puzzle.goal())))
                    .measured(solver);
            Solution traced = call.has(TRACE) || page.isPresent() ? plain.traced(solver) : plain;
            page.ifPresent(file ->
                    file.write(new SolutionPage(traced).html(call.terminal().language()), call));
            call.answer(
                    solver,
                    new SolutionView(call.has(TRACE) ? traced : plain.untraced()),
                    SolutionView::write,
                    SolutionView::print);
            return plain.failure() == null ? Exit.DONE : Exit.FAILED;
        }
    }

    private static Exit byPatterns(Call call, Puzzle puzzle, Optional<OutputFile> page) {
        if (call.has(TRACE)) {
            throw new InputException(Message.of("cli.solve.no-trace", PATTERNS));
        }
        Solution solution = Solution.byPatterns(puzzle);
        page.ifPresent(file ->
                file.write(new SolutionPage(solution).html(call.terminal().language()), call));
        call.answer(
                new SolutionView(solution),
                (view, json) ->
                        view.write(json.put("isolation", null).put("run", null).values("notes", List.of())),
                SolutionView::print);
        return Exit.DONE;
    }

    private static String board(Call call) {
        List<String> boards = BoardArguments.typed(call.operands());
        if (boards.size() != 1) {
            throw call.misuse(Message.of("text.boards", boards.size()));
        }
        String typed = boards.get(0);
        boolean isFile = typed.matches(".*\\.[A-Za-z]+") || new File(typed).isFile();
        return isFile
                ? BoardArguments.withoutSide(UserFiles.text(UserFiles.existing(UserFiles.of(typed)), MOST_FILE_MIB))
                : typed;
    }
}
