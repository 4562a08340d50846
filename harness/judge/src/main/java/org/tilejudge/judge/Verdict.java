package org.tilejudge.judge;

import java.util.List;

/** What became of a test or a submission. */
public enum Verdict {
    AC("accepted"),
    PC("valid, but longer than optimal"),
    WA("wrong answer"),
    TLE("time limit exceeded"),
    MLE("memory limit exceeded"),
    OLE("output limit exceeded"),
    RE("runtime error"),
    CE("compile error"),
    SV("sandbox violation"),
    TV("template violation"),
    JE("the judge's own fault");

    private final String meaning;

    Verdict(String meaning) {
        this.meaning = meaning;
    }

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

    /** Returns the verdict in words. */
    public String meaning() {
        return meaning;
    }

    /** Tells whether the answers were right, if perhaps long. */
    public boolean passed() {
        return this == AC || this == PC;
    }
}
