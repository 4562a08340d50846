package org.tilejudge.contest.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.tilejudge.contest.Testbed;

class ScheduleTest {
    private static final Schedule PLAN = Schedule.planned(at(0), Duration.ofMinutes(120), Duration.ofMinutes(30));

    @Test
    void theBoardFreezesByPlanAndStaysSoPastTheEndUntilItIsThawed() {
        assertThat(PLAN.frozenSince(at(89))).isEmpty();
        assertThat(PLAN.frozenSince(at(90))).contains(at(90));
        assertThat(PLAN.frozenSince(at(500))).contains(at(90));
        assertThat(PLAN.thaw(at(130)).frozenSince(at(131))).isEmpty();
    }

    @Test
    void anExtensionMovesAFreezeThatIsYetToComeAndNoOther() {
        assertThat(PLAN.extended(Duration.ofMinutes(20), at(80)).frozenSince(at(115)))
                .contains(at(110));
        assertThat(PLAN.extended(Duration.ofMinutes(20), at(95)).frozenSince(at(96)))
                .contains(at(90));
    }

    @Test
    void anEarlyThawLeavesThePlannedFreeze() {
        Schedule thawed = PLAN.freeze(at(10)).thaw(at(20));

        assertThat(thawed.frozenSince(at(21))).isEmpty();
        assertThat(thawed.frozenSince(at(95))).contains(at(90));
    }

    @Test
    void aSecondFreezeHidesNothingThatWasShown() {
        assertThat(PLAN.thaw(at(95)).freeze(at(100)).frozenSince(at(101))).contains(at(100));
    }

    @Test
    void theEndCanComeForwardButNotIntoThePast() {
        assertThat(PLAN.extended(Duration.ofMinutes(-20), at(50)).end()).contains(at(100));
        assertThatThrownBy(() -> PLAN.extended(Duration.ofMinutes(-20), at(101)))
                .hasMessageContaining("in the past");
        assertThatThrownBy(() -> PLAN.started(at(1))).hasMessageContaining("started already");
    }

    @Test
    void aPlannedFreezeBeginsHoweverAManualOneWasThawed() {
        Schedule thawedLate = PLAN.freeze(at(80)).thaw(at(95));
        Schedule shortened = PLAN.freeze(at(10)).thaw(at(70)).extended(Duration.ofMinutes(-30), at(75));

        assertThat(thawedLate.frozenSince(at(96))).contains(at(90));
        assertThat(thawedLate.thaw(at(97)).frozenSince(at(98))).isEmpty();
        assertThat(shortened.frozenSince(at(76))).contains(at(60));
        assertThat(PLAN.freeze(at(80)).thaw(at(130)).frozenSince(at(131)))
                .as("after the end")
                .isEmpty();
    }

    @Test
    void anEarlyEndKeepsAFreezeThatHasBegunAndBeginsNone() {
        assertThat(PLAN.ended(at(2)).phase(at(2))).isEqualTo(Schedule.Phase.ENDED);
        assertThat(PLAN.ended(at(2)).frozenSince(at(500))).isEmpty();
        assertThat(PLAN.ended(at(100)).frozenSince(at(500))).contains(at(90));
    }

    @Test
    void aContestIsReopenedFromNow() {
        Schedule reopened = PLAN.ended(at(100)).reopened(Duration.ofMinutes(10), at(200).minusSeconds(20));

        assertThat(reopened.end()).contains(at(210));
        assertThat(reopened.frozenSince(at(201))).contains(at(90));
    }

    @Test
    void aFalseStartGoesBackToThePlanOrWaitsAndCanBeResumed() {
        Schedule waiting = PLAN.freeze(at(1)).cancelled(at(0), at(2));

        assertThat(PLAN.started(at(-10)).cancelled(at(0), at(-9)).start()).isEqualTo(at(0));
        assertThat(waiting.phase(at(500))).isEqualTo(Schedule.Phase.WAITING);
        assertThat(waiting.started(at(5)).frozenSince(at(6))).isEmpty();
        assertThat(waiting.resumed(at(5))).isEqualTo(PLAN.freeze(at(1)));
    }

    @Test
    void aFreezeThatHasBegunOutlastsAnExtensionWhileTheStartIsTakenBack() {
        Schedule resumed = PLAN.cancelled(at(0), at(95))
                .extended(Duration.ofMinutes(20), at(96))
                .resumed(at(97));

        assertThat(resumed.frozenSince(at(98))).contains(at(90));
    }

    private static Instant at(int minute) {
        return Testbed.START.plusSeconds(60L * minute);
    }
}
