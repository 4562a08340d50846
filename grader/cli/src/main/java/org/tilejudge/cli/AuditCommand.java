package org.tilejudge.cli;

import java.util.List;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.batch.BatchJudge;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.lab.Audit;
import org.tilejudge.lab.Auditor;
import org.tilejudge.lab.view.AuditView;
import org.tilejudge.message.Message;

/** Runs a heuristic on every board. */
final class AuditCommand implements Command {

    @Override
    public Manual manual() {
        return new Manual(
                "audit",
                "SUBMISSION",
                Message.of("cli.audit.summary"),
                Message.of("cli.audit.details", SubmissionFlags.DETAILS),
                Flags.all(List.of(Flags.GOAL), SubmissionFlags.ALL, List.of(Flags.JSON)),
                List.of(
                        "audit reference:manhattan",
                        "audit reference:paper --goal 123804765",
                        "audit MyHeuristic.java"));
    }

    @Override
    public Exit run(Call call) {
        Submission submission = SubmissionFlags.readHeuristic(call.operand(), call);
        Auditor auditor = new Auditor(BoardArguments.goal(call));
        try (BatchJudge lab = SubmissionFlags.lab(call)) {
            BatchProgram heuristic = lab.heuristic(submission, SubmissionFlags.className(call));
            Audit audit;
            try (ProgressMeter meter =
                    new ProgressMeter(call.terminal(), Message.of("cli.progress.boards"), auditor.size())) {
                audit = auditor.audit(heuristic, meter);
            }
            call.answer(heuristic, new AuditView(audit), AuditView::write, AuditView::print);
            return audit.admissible() ? Exit.DONE : Exit.FAILED;
        }
    }
}
