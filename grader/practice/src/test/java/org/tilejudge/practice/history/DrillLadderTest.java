package org.tilejudge.practice.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.practice.drill.Drill;

class DrillLadderTest {

    /** Late in the evening, so that the day in UTC is already the next. */
    private static final ZonedDateTime DAY_ONE = ZonedDateTime.parse("2026-03-01T22:00-05:00");

    @ParameterizedTest
    @CsvSource({
        "clean, 3",
        "clean clean, 7",
        "clean clean clean, 21",
        "clean clean clean clean, 21",
        "clean clean hinted, 1",
        "clean late, 1",
        "clean given-up, 1",
        "clean given-up clean, 3"
    })
    void cleanPassesInARowPutTheRepeatOff(String endings, int days) {
        List<DrillAttempt> attempts = Arrays.stream(endings.split(" "))
                .map(ending -> attempt(Drill.RANK, ending))
                .toList();
        assertThat(new DrillLadder(new History(attempts), DAY_ONE)
                        .record(Drill.RANK)
                        .due())
                .contains(LocalDate.of(2026, 3, 1).plusDays(days));
    }

    @Test
    void whatIsDueComesBeforeWhatIsNew() {
        History history = new History(List.of(attempt(Drill.NEIGHBOURS, "clean"), attempt(Drill.RANK, "hinted")));
        assertThat(next(history, 0)).isEqualTo(new DrillLadder.Next(Drill.SOLVABLE, DrillLadder.Reason.NEW));
        assertThat(next(history, 1)).isEqualTo(new DrillLadder.Next(Drill.RANK, DrillLadder.Reason.DUE));
        assertThat(next(history, 3)).isEqualTo(new DrillLadder.Next(Drill.NEIGHBOURS, DrillLadder.Reason.DUE));
    }

    @Test
    void withNothingDueOrNewTheSoonestIsNext() {
        History history = new History(Arrays.stream(Drill.values())
                .map(drill -> attempt(drill, drill == Drill.DLS ? "late" : "clean"))
                .toList());
        assertThat(next(history, 0)).isEqualTo(new DrillLadder.Next(Drill.DLS, DrillLadder.Reason.AHEAD));
    }

    @Test
    void aClockThatIsSetBackTakesNoTimeAway() {
        Instant now = DAY_ONE.toInstant();
        assertThat(DrillAttempt.begin(Drill.RANK, Path.of("file"), now).spent(now.minusSeconds(60)))
                .isZero();
    }

    private static DrillLadder.Next next(History history, int days) {
        return new DrillLadder(history, DAY_ONE.plusDays(days)).next();
    }

    private static DrillAttempt attempt(Drill drill, String ending) {
        Instant start = DAY_ONE.toInstant();
        DrillAttempt attempt = DrillAttempt.begin(drill, Path.of("file"), start);
        return (ending.equals("hinted") ? attempt.hinted() : attempt)
                .inState(
                        ending.equals("given-up") ? DrillAttempt.State.GIVEN_UP : DrillAttempt.State.PASSED,
                        start.plus(drill.budget()).plusSeconds(ending.equals("late") ? 1 : 0));
    }
}
