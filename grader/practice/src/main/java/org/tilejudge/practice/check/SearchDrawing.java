package org.tilejudge.practice.check;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.single.SingleRunner;
import org.tilejudge.lab.Solution;
import org.tilejudge.lab.page.SolutionPage;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.TestCall;
import org.tilejudge.puzzle.ShortestPaths;

/**
 * A call's search, on the page that {@code solve} draws.
 *
 * @param failure {@code null} if the call was right
 */
public record SearchDrawing(
        Drill drill,
        Submission submission,
        TestCall call,
        @Nullable CheckFailure failure) {

    /** Refuses a drill that has no search. */
    public static void requireASearch(Drill drill) {
        if (drill.algorithm().isEmpty()) {
            throw new InputException(Message.of("practice.draw.no-search", drill.id()));
        }
    }

    /** Makes the call again and watches it. Returns nothing if its search isn't seen. */
    public Optional<String> html(SingleRunner runner, Language language) {
        Puzzle puzzle = call.puzzle().orElseThrow();
        Job job = PuzzleJobs.of(drill, submission, List.of(puzzle), call.limit().orElse(0));
        Format format = job.problem().format();
        RunDescription.Form form =
                format.notation() == Notation.LENGTH ? RunDescription.Form.COUNT : RunDescription.Form.BLANK_MOVES;
        Solution seen = Solution.of(
                runner.forTheLab(
                        Job.of(
                                        submission,
                                        job.problem().withLimits(drill.cases().limitsFor(call)))
                                .withEntry(SolutionDriver.CLASS),
                        RunDescription.PLAIN.withOutput(new RunDescription.Output(form, "", "", format.unreachable()))),
                puzzle);
        return seen.trace() == null
                ? Optional.empty()
                : Optional.of(new SolutionPage(asTheDrillJudges(seen)).html(language));
    }

    /** The lab knows no limit and wants moves, so its own verdict would often be false here. */
    private Solution asTheDrillJudges(Solution seen) {
        if (failure != null) {
            boolean isOnlyLong = failure.isOnlyTooLong()
                    && seen.moves() != null
                    && call.limit().isEmpty();
            return isOnlyLong ? seen : failed(seen, failure.verdict(), why(failure));
        }
        if (seen.moves() != null || seen.optimalLength() == null) {
            return with(seen, seen.moves(), null);
        }
        return call.limit().orElse(Integer.MAX_VALUE) < seen.optimalLength()
                ? failed(
                        seen,
                        Verdict.AC,
                        Message.of("practice.draw.beyond-limit", call.limit().orElseThrow()))
                : with(seen, ShortestPaths.path(seen.puzzle()).orElseThrow(), null);
    }

    private Message why(CheckFailure failed) {
        return failed.answer() == null
                ? Message.join(Message.Separator.CLAUSES, failed.remarks())
                : Message.of(
                        "practice.draw.returned",
                        failed.answer(),
                        call.expectation().wanted());
    }

    private static Solution failed(Solution seen, Verdict verdict, Message why) {
        return with(seen, null, new BoardFailure(seen.puzzle().start(), seen.optimalLength(), verdict, why));
    }

    private static Solution with(Solution seen, @Nullable List<Move> moves, @Nullable BoardFailure failed) {
        return new Solution(
                seen.solver(),
                seen.puzzle(),
                seen.optimalLength(),
                moves,
                failed,
                seen.cpu(),
                seen.memory(),
                seen.nodes(),
                seen.trace(),
                seen.algorithm());
    }
}
