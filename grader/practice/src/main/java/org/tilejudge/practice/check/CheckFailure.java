package org.tilejudge.practice.check;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.TestCall;

/**
 * Why a check failed.
 *
 * @param call the call, or {@code null} if it didn't come to one
 * @param answer what that returned, or {@code null} if the fault lies elsewhere
 * @param trace a short stack trace, or empty
 * @param printed the start of the candidate's own output, or empty
 */
public record CheckFailure(
        Verdict verdict,
        @Nullable TestCall call,
        @Nullable String answer,
        List<Message> remarks,
        String trace,
        String printed) {

    /** The remark on a call that fails only after others. */
    static final Message LEFT_OVER = Message.of("practice.check.leftover-state");

    /** The candidate has never seen the driver, so a compile error in it is reported as what it expects. */
    static CheckFailure ofTheBuild(Drill drill, Verdict verdict, Message explanation) {
        if (explanation.find(Reasons.DRIVER_MISFIT).isEmpty()) {
            return beforeAnyCall(verdict, List.of(explanation));
        }
        List<Message> remarks = new ArrayList<>();
        explanation
                .find(SolutionDriver.RENAME)
                .or(() -> explanation.find(SolutionDriver.NO_CLASS))
                .ifPresent(name -> remarks.add(Message.of("practice.check.class", name)));
        remarks.add(Message.of("practice.check.signatures"));
        drill.signatures().forEach(signature -> remarks.add(Message.verbatim("    " + signature.declaration())));
        return beforeAnyCall(Verdict.CE, remarks);
    }

    private static CheckFailure beforeAnyCall(Verdict verdict, List<Message> remarks) {
        return new CheckFailure(verdict, null, null, remarks, "", "");
    }

    /** Tells whether the call cost too much, whatever it would have returned. */
    public boolean isCostly() {
        return verdict == Verdict.TLE || verdict == Verdict.MLE;
    }

    /** Tells whether it returned a path that reaches the goal, in too many moves. */
    boolean isOnlyTooLong() {
        return remarks.stream().anyMatch(remark -> remark.key().equals("practice.answer.too-long"));
    }

    CheckFailure with(Message remark) {
        return new CheckFailure(
                verdict,
                call,
                answer,
                Stream.concat(remarks.stream(), Stream.of(remark)).toList(),
                trace,
                printed);
    }
}
