package org.tilejudge.cli;

import java.time.Duration;
import java.util.function.Supplier;
import org.apache.commons.cli.Option;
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

    /** Judges once, or on each save if that option is given. What can't be read at first ends the command. */
    static Exit onceOrOnEachSave(Call call, Option watch, Supplier<Submission> reading, Judging work) {
        Submission submission = reading.get();
        if (call.has(watch)) {
            run(call, reading, work);
            return Exit.DONE;
        }
        return Exit.after(work.judge(submission));
    }

    private static void run(Call call, Supplier<Submission> reading, Judging work) {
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
            call.terminal().tellError(e.reason(), call.has(Flags.JSON));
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
