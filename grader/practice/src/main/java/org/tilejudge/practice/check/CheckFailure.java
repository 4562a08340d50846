package org.tilejudge.practice.check;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Verdict;
import org.tilejudge.practice.drill.Remark;
import org.tilejudge.practice.drill.TestCall;

/**
 * Why a check failed.
 *
 * @param probe the call, or {@code null} if it didn't come to one
 * @param answer what that returned, or {@code null} if the fault lies elsewhere
 * @param trace a short stack trace, or empty
 * @param printed the start of the candidate's own output, or empty
 */
public record CheckFailure(
        Verdict verdict,
        @Nullable TestCall probe,
        @Nullable String answer,
        List<Remark> remarks,
        String trace,
        String printed) {

    static CheckFailure beforeAnyCall(Verdict verdict, List<Remark> remarks) {
        return new CheckFailure(verdict, null, null, remarks, "", "");
    }

    /** Passes a message of the judge's on, to be translated as the judge's are. */
    static Remark judges(String message) {
        return Remark.of("{*0}", message);
    }

    /** Tells whether the call cost too much, whatever it would have returned. */
    public boolean isCostly() {
        return verdict == Verdict.TLE || verdict == Verdict.MLE;
    }

    CheckFailure with(Remark remark) {
        return new CheckFailure(
                verdict,
                probe,
                answer,
                Stream.concat(remarks.stream(), Stream.of(remark)).toList(),
                trace,
                printed);
    }
}
