package org.tilejudge.practice.check;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;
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

    static CheckFailure beforeAnyCall(Verdict verdict, List<Message> remarks) {
        return new CheckFailure(verdict, null, null, remarks, "", "");
    }

    /** Tells whether the call cost too much, whatever it would have returned. */
    public boolean isCostly() {
        return verdict == Verdict.TLE || verdict == Verdict.MLE;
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
