package org.tilejudge.cli;

import java.util.List;
import org.apache.commons.cli.Option;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.batch.BatchJudge;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.lab.Certificate;
import org.tilejudge.lab.Certifier;
import org.tilejudge.lab.view.CertificateView;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** Runs a solver on every board. */
final class CertifyCommand implements Command {

    private static final Option SAMPLE = Flags.valued("sample", "N", Message.of("cli.certify.option.sample"));

    @Override
    public Manual manual() {
        return new Manual(
                "certify",
                "SUBMISSION",
                Message.of("cli.certify.summary"),
                Message.of("cli.certify.details", SubmissionFlags.DETAILS),
                Flags.all(List.of(Flags.GOAL, SAMPLE, RunFlag.RUN), SubmissionFlags.ALL, List.of(Flags.JSON)),
                List.of(
                        "certify reference:table",
                        "certify reference:paper --goal 123804765",
                        "certify MySolver.java --sample 300"));
    }

    @Override
    public Exit run(Call call) {
        Submission submission = SubmissionFlags.read(call.operand(), call);
        Board usual = BoardArguments.goal(call);
        try (BatchJudge lab = SubmissionFlags.lab(call)) {
            BatchProgram solver = RunFlag.solver(lab, submission, usual, call.has(Flags.GOAL), call);
            Board goal = RunFlag.goalOf(List.of(solver), usual);
            Certifier certifier = call.value(SAMPLE, count -> Certifier.sample(goal, Texts.integer(count)))
                    .orElseGet(() -> Certifier.everyBoard(goal));
            Certificate certificate;
            try (ProgressMeter meter =
                    new ProgressMeter(call.terminal(), Message.of("cli.progress.boards"), certifier.size())) {
                certificate = certifier.certify(solver, meter);
            }
            call.answer(solver, new CertificateView(certificate), CertificateView::write, CertificateView::print);
            return certificate.wrongCount() == 0 ? Exit.DONE : Exit.FAILED;
        }
    }
}
