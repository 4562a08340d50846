package org.tilejudge.contest.clics;

import java.io.IOException;
import java.util.Arrays;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.Ranking;
import org.tilejudge.judge.Verdict;
import org.tilejudge.view.Json;

/** The verdicts that CLICS has for ours. */
enum JudgementType {
    AC(Verdict.AC),
    WA(Verdict.WA),
    TLE(Verdict.TLE),
    MLE(Verdict.MLE),
    OLE(Verdict.OLE),
    RTE(Verdict.RE),
    CE(Verdict.CE),
    SV(Verdict.SV),
    /** Rejected, with no more said. */
    RE(Verdict.TV);

    private final Verdict verdict;

    JudgementType(Verdict verdict) {
        this.verdict = verdict;
    }

    /** A client adds up only the scores of what is solved, so whatever earns points is AC. Never takes a JE. */
    static JudgementType of(Judgement judgement, Ranking ranking) {
        if (ranking == Ranking.SCORE && judgement.score() > 0) {
            return AC;
        }
        return Arrays.stream(values())
                .filter(type -> type.verdict == judgement.verdict())
                .findFirst()
                .orElse(WA);
    }

    void write(Json json) throws IOException {
        json.put("id", name())
                .put("name", verdict.meaning())
                .put("penalty", this != AC && this != CE)
                .put("solved", this == AC);
    }
}
