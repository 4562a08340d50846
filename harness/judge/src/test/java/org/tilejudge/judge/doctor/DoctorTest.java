package org.tilejudge.judge.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tilejudge.judge.problem.Problems;

class DoctorTest {

    @Test
    void speedIsMeasuredOnABoardThatCannotReachTheGoal() {
        assertThat(Doctor.unreachable(Problems.named(Doctor.SPEED_PROBLEM)).name())
                .isEqualTo("11");
    }
}
