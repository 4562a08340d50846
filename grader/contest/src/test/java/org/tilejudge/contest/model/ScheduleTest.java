package org.tilejudge.contest.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.tilejudge.contest.Testbed;

class ScheduleTest {
    private static final Schedule PLAN =
            new Schedule(at(0), Duration.ofMinutes(120), Duration.ofMinutes(30), null, null);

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

    private static Instant at(int minute) {
        return Testbed.START.plusSeconds(60L * minute);
    }
}
