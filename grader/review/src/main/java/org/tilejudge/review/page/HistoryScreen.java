package org.tilejudge.review.page;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.course.decision.Decisions;
import org.tilejudge.course.decision.LoggedDecision;

/** The latest decisions on anybody, a page at a time. */
public record HistoryScreen(Decisions decisions, int before) {
    private static final int MOST = 200;

    List<LoggedDecision> shown() {
        return latestFirst(decisions)
                .filter(logged -> logged.number() < before)
                .limit(MOST)
                .toList();
    }

    static Stream<LoggedDecision> latestFirst(Decisions decisions) {
        List<LoggedDecision> log = decisions.log();
        return IntStream.rangeClosed(1, log.size()).mapToObj(back -> log.get(log.size() - back));
    }

    boolean hasMore() {
        return Math.min(before - 1, decisions.log().size()) > MOST;
    }
}
