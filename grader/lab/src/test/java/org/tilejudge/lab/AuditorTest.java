package org.tilejudge.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.batch.BatchJudge;
import org.tilejudge.judge.submission.References;
import org.tilejudge.support.Progress;

class AuditorTest {

    @AutoClose
    private static final BatchJudge LAB = Labs.lab();

    private static Audit audit(Board goal, Submission heuristic) {
        return new Auditor(goal).audit(LAB.heuristic(heuristic, null), Progress.NONE);
    }

    @Test
    @Tag("slow")
    void thePapersHeuristicOverestimatesAlmostEverywhere() {
        Audit audit = audit(Labs.RING, References.heuristic("paper"));
        assertThat(audit.overestimatedCount()).isEqualTo(174_052);
        assertThat(audit.overestimate()).isEqualTo(new Audit.Estimate(Board.parse("103824765"), 5, 1));
        assertThat(audit.consistent()).isFalse();
    }

    @Test
    void manhattanDistanceIsSoundAndMatchesItself() {
        Audit audit = audit(Labs.SIX, References.heuristic("manhattan"));
        assertThat(audit.admissible()).isTrue();
        assertThat(audit.consistent()).isTrue();
        assertThat(audit.search()).isEqualTo(audit.manhattan());
    }

    @Test
    void aHeuristicCanBeAdmissibleWithoutBeingConsistent() {
        Board spike = Board.parse("123/045");
        Audit audit = audit(Labs.SIX, Labs.heuristic("board.equals(Board.parse(\"123/045\")) ? 2 : 0"));
        assertThat(audit.admissible()).isTrue();
        assertThat(audit.inconsistency().from()).isEqualTo(new Audit.Estimate(spike, 2, 2));
        assertThat(audit.meanShare()).isCloseTo(1.0 / 359, within(1e-12));
        assertThat(audit.search().optimalCount()).isEqualTo(100);
    }

    @Test
    void extremeEstimatesOverflowNothing() {
        Audit audit = audit(
                Labs.SIX,
                Labs.heuristic(
                        "board.equals(goal) ? 0 : board.blank() % 2 == 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE"));
        assertThat(audit.overestimatedCount()).isEqualTo(179);
        assertThat(audit.consistent()).isFalse();
    }

    @Test
    void aCrashNamesTheNearestBoardThatCausesIt() {
        assertThatThrownBy(() -> audit(Labs.SIX, Labs.heuristic("1 / (board.blank() - 4)")))
                .hasMessageContainingAll("123/405", "ArithmeticException");
    }
}
