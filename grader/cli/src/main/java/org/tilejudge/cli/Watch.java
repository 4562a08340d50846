package org.tilejudge.cli;

import java.time.Duration;
import java.util.function.Supplier;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Does something again whenever a submission changes, until the thread is interrupted. */
final class Watch {
    /**
     * Editors save in many ways that file events report unevenly, and a submission is small enough to be read again.
     */
    private static final Duration LOOK_EVERY = Duration.ofMillis(300);

    interface Judging {
        Verdict judge(Submission submission);
    }

    private Watch() {}

    static void run(Call call, Supplier<Submission> reading, Judging work) {
        String last = "";
        try {
            while (true) {
                String now = fingerprint(reading);
                if (!now.equals(last)) {
                    last = now;
                    round(call, reading, work);
                }
                Thread.sleep(LOOK_EVERY.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void round(Call call, Supplier<Submission> reading, Judging work) {
        try {
            work.judge(reading.get());
        } catch (InputException e) {
            call.terminal().errors().block("", Message.of("cli.error", e.reason()));
        }
        call.terminal().out().flush();
        call.terminal().errors().line("").line(Message.of("cli.watch.waiting")).line("");
    }

    private static String fingerprint(Supplier<Submission> reading) {
        try {
            return reading.get().digest();
        } catch (InputException halfSaved) {
            return String.valueOf(halfSaved.getMessage());
        }
    }
}
