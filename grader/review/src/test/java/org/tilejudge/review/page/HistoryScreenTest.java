package org.tilejudge.review.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.Decisions;
import org.tilejudge.course.decision.LoggedDecision;

class HistoryScreenTest {

    @ParameterizedTest
    @CsvSource({"200, 999, false", "201, 999, true", "400, 201, false", "400, 202, true"})
    void aPageLeadsOnOnlyIfThereAreEarlierDecisions(int logged, int before, boolean leadsOn) {
        List<LoggedDecision> log = IntStream.rangeClosed(1, logged)
                .mapToObj(number ->
                        new LoggedDecision(number, "", "", List.of(), List.of(), Decision.PartMark.blank("report")))
                .toList();
        HistoryScreen page = new HistoryScreen(Decisions.onTheClass(log), before);

        assertThat(page.shown()).hasSize(200);
        assertThat(page.hasMore()).isEqualTo(leadsOn);
    }
}
