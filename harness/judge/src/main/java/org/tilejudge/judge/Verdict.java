package org.tilejudge.judge;

import java.util.List;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** What became of a test or a submission. */
public enum Verdict {
    /** Accepted. */
    AC,
    /** Valid, but longer than optimal. */
    PC,
    /** Wrong answer. */
    WA,
    /** Time limit exceeded. */
    TLE,
    /** Memory limit exceeded. */
    MLE,
    /** Output limit exceeded. */
    OLE,
    /** Runtime error. */
    RE,
    /** Compile error. */
    CE,
    /** Sandbox violation. */
    SV,
    /** Template violation. */
    TV,
    /** The judge's own fault. */
    JE;

    /** Sums verdicts up: JE if any is, else the first that failed, else PC if any is, else AC. */
    public static Verdict overall(List<Verdict> verdicts) {
        if (verdicts.contains(JE)) {
            return JE;
        }
        for (Verdict verdict : verdicts) {
            if (!verdict.passed()) {
                return verdict;
            }
        }
        return verdicts.contains(PC) ? PC : AC;
    }

    /** Returns the verdict in English words. */
    public String meaning() {
        return explanation().english();
    }

    /** Returns the verdict in words, for a reader of either language. */
    public Message explanation() {
        return Message.of("judge.verdict." + Texts.word(this));
    }

    /** Tells whether the answers were right, if perhaps long. */
    public boolean passed() {
        return this == AC || this == PC;
    }
}
