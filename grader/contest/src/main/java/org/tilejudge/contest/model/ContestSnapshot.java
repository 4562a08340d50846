package org.tilejudge.contest.model;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** All that is stored of a contest at one moment, but for code and reports. */
public record ContestSnapshot(
        String id,
        Contest contest,
        Schedule schedule,
        Instant now,
        List<Entrant> entrants,
        List<StoredSubmission> submissions,
        List<Announcement> announcements,
        List<Clarification> clarifications) {

    /** Returns the contestants who are on the board. */
    public List<Entrant> teams() {
        return entrants.stream()
                .filter(entrant -> entrant.role() == Entrant.Role.CONTESTANT && !entrant.disqualified())
                .toList();
    }

    /** Returns the submissions that the ranks hang on. */
    public List<StoredSubmission> counted() {
        Set<Long> teams = teams().stream().map(Entrant::number).collect(Collectors.toSet());
        return submissions.stream()
                .filter(submission -> teams.contains(submission.owner()) && schedule.counts(submission))
                .toList();
    }
}
