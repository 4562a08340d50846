package org.tilejudge.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.cli.Option;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.batch.BatchJudge;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.submission.References;
import org.tilejudge.lab.Comparer;
import org.tilejudge.lab.Comparison;
import org.tilejudge.lab.CourseReport;
import org.tilejudge.lab.page.ComparisonPage;
import org.tilejudge.lab.page.ReportFiles;
import org.tilejudge.lab.view.ComparisonView;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** Sets solvers side by side. */
final class CompareCommand implements Command {

    private static final int USUAL_BOARDS = 20;
    private static final int USUAL_SEED = 1;
    private static final List<Integer> USUAL_DISTANCES = List.of(6, 10, 14, 18, 22);
    private static final List<String> FOR_LARGE_BOARDS = List.of("astar", "idastar", "beam");
    private static final Pattern RANGE = Pattern.compile("(\\d{1,3})\\s*(?:-|\\.\\.)\\s*(\\d{1,3})");

    private static final Option DISTANCES =
            Flags.valued("distances", "LIST", Message.of("cli.compare.option.distances"));
    private static final Option BOARDS =
            Flags.valued("boards", "N", Message.of("cli.compare.option.boards", USUAL_BOARDS));
    private static final Option SEED = Flags.valued("seed", "N", Message.of("cli.compare.option.seed", USUAL_SEED));
    private static final Option CSV = Flags.valued("csv", "FILE", Message.of("cli.compare.option.csv"));

    private static final Option REPORT = Flags.valued("report", "DIR", Message.of("lab.option.report"));

    @Override
    public Manual manual() {
        return new Manual(
                "compare",
                "[NAME|SUBMISSION...]",
                Message.of("cli.compare.summary"),
                Message.of("lab.help.compare", Message.of("cli.compare.details")),
                Flags.all(
                        List.of(Flags.GOAL, Flags.SIZE, DISTANCES, BOARDS, SEED, CSV, Flags.HTML, REPORT, RunFlag.RUN),
                        List.of(ComparedSolvers.SOLVER, SubmissionFlags.LIBRARY),
                        SubmissionFlags.LIMITS,
                        SubmissionFlags.READING,
                        List.of(Flags.JSON)),
                List.of(
                        "compare iddfs iddfs+ --distances 22",
                        "compare . --report figures",
                        "compare MySolver.java bfs astar --distances 1-31 --html plots.html"));
    }

    @Override
    public Exit run(Call call) {
        List<String> usual =
                ShortestPaths.hasTable(BoardArguments.anyGoal(call)) ? References.names() : FOR_LARGE_BOARDS;
        List<String> typed = call.operands().isEmpty() ? usual : call.operands();
        List<Submission> submissions = typed.stream()
                .map(name -> SubmissionFlags.readSolver(name, call))
                .toList();
        Optional<OutputFile> csv = call.value(CSV, OutputFile::of);
        Optional<OutputFile> page = call.value(Flags.HTML, OutputFile::of);
        Optional<ReportOutput> folder = call.value(REPORT, ReportOutput::of);
        ProjectSettings settings = ProjectSettings.of(IntStream.range(0, typed.size())
                .filter(index -> submissions.get(index).origin() != Submission.Origin.REFERENCE)
                .mapToObj(index -> UserFiles.of(typed.get(index)))
                .toList());
        Board goal = call.has(Flags.GOAL) || call.has(Flags.SIZE) || settings.goal() == null
                ? BoardArguments.anyGoal(call)
                : settings.goal();
        try (BatchJudge lab = SubmissionFlags.lab(call, settings.provided())) {
            ComparedSolvers compared = new ComparedSolvers(lab, submissions, goal, call);
            List<BatchProgram> solvers = compared.solvers();
            List<BatchProgram> heuristics = folder.isPresent() ? compared.heuristics() : List.of();
            Comparison comparison = compare(solvers, goal, call);
            List<Message> notes = compared.leftOut();
            ComparisonView view = new ComparisonView(comparison, notes);
            Language language = call.terminal().language();
            csv.ifPresent(file -> file.write(view.csv(), call));
            page.ifPresent(file -> file.write(new ComparisonPage(comparison, notes).html(language), call));
            folder.ifPresent(output ->
                    output.write(ReportFiles.of(view, report(comparison, solvers, heuristics, call), language), call));
            call.answer(solvers.get(0), view, ComparisonView::write, ComparisonView::print);
            return Exit.DONE;
        }
    }

    private static Comparison compare(List<BatchProgram> solvers, Board goal, Call call) {
        Comparer comparer = comparer(call, RunFlag.goalOf(solvers, goal));
        try (ProgressMeter meter = new ProgressMeter(
                call.terminal(), Message.of("cli.progress.boards"), (long) comparer.size() * solvers.size())) {
            return comparer.compare(solvers, meter);
        }
    }

    private static CourseReport report(
            Comparison comparison, List<BatchProgram> solvers, List<BatchProgram> heuristics, Call call) {
        try (ProgressMeter meter = new ProgressMeter(
                call.terminal(), Message.of("lab.report.progress"), solvers.size() + heuristics.size())) {
            return CourseReport.of(comparison, solvers, heuristics, meter);
        }
    }

    private static Comparer comparer(Call call, Board goal) {
        int farthest = ShortestPaths.farthest(goal);
        List<Integer> distances = call.value(DISTANCES, CompareCommand::distances)
                .orElseGet(() -> USUAL_DISTANCES.stream()
                        .map(distance -> Math.min(distance, farthest))
                        .toList());
        return new Comparer(
                goal,
                distances,
                call.value(BOARDS, Texts::integer).orElse(USUAL_BOARDS),
                call.value(SEED, Texts::integer).orElse(USUAL_SEED));
    }

    private static List<Integer> distances(String list) {
        List<Integer> distances = new ArrayList<>();
        for (String part : list.split("[,，]", -1)) {
            Matcher range = RANGE.matcher(part.strip());
            int first = Texts.integer(range.matches() ? range.group(1) : part);
            int last = range.matches() ? Texts.integer(range.group(2)) : first;
            IntStream.rangeClosed(Math.min(first, last), Math.max(first, last)).forEach(distances::add);
        }
        return distances;
    }
}
