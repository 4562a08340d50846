package org.tilejudge.contest.board;

import static java.util.stream.Collectors.groupingBy;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Ranking;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;

/** The entrants, ranked. */
public final class Scoreboard {
    private static final Comparator<StoredSubmission> BY_ARRIVAL =
            Comparator.comparing(StoredSubmission::arrived).thenComparingLong(StoredSubmission::number);

    private final List<Row> rows;
    private final @Nullable Instant freeze;
    private final Set<Long> firsts;

    /**
     * One entrant.
     *
     * @param rank from 1, or 0 for a pace-setter
     */
    public record Row(int rank, Entrant entrant, Totals totals, List<Cell> cells) {}

    /**
     * Ranks the contestants that aren't disqualified, with the pace-setters among them.
     *
     * @param freeze from when on verdicts are withheld, or {@code null}
     */
    public Scoreboard(
            Contest contest,
            Schedule schedule,
            @Nullable Instant freeze,
            List<Entrant> entrants,
            List<StoredSubmission> submissions) {
        Map<Long, List<StoredSubmission>> byOwner =
                submissions.stream().sorted(BY_ARRIVAL).collect(groupingBy(StoredSubmission::owner));
        this.freeze = freeze;
        this.rows = ranked(
                entrants.stream()
                        .filter(entrant -> isOnBoard(entrant, contest))
                        .map(entrant -> row(
                                entrant, byOwner.getOrDefault(entrant.number(), List.of()), contest, schedule, freeze))
                        .toList(),
                Totals.order(contest.ranking()));
        this.firsts = contest.ranking() == Ranking.ICPC ? firsts(rows) : Set.of();
    }

    /** Returns the rows, the best first, and by name within a rank. */
    public List<Row> rows() {
        return rows;
    }

    /** Returns the rows without the pace-setters'. */
    public List<Row> contestants() {
        return rows.stream().filter(row -> row.rank > 0).toList();
    }

    /** Returns from when on verdicts are withheld. */
    public Optional<Instant> freeze() {
        return Optional.ofNullable(freeze);
    }

    /** Tells whether this is the earliest known solution of its problem. */
    public boolean isFirst(Cell cell) {
        return cell.best() != null && firsts.contains(cell.best().submission().number());
    }

    private static boolean isOnBoard(Entrant entrant, Contest contest) {
        return switch (entrant.role()) {
            case CONTESTANT -> !entrant.disqualified();
            case PACE_SETTER -> contest.paceSetters().contains(entrant.id());
            case ORGANISER -> false;
        };
    }

    private static Row row(
            Entrant entrant, List<StoredSubmission> own, Contest contest, Schedule schedule, @Nullable Instant freeze) {
        boolean competes = entrant.role() == Entrant.Role.CONTESTANT;
        List<Cell> cells = contest.problems().stream()
                .map(problem -> Cell.of(
                        problem.label(),
                        own.stream()
                                .filter(submission -> submission.problem().equals(problem.label()))
                                .filter(submission -> !competes || schedule.counts(submission))
                                .toList(),
                        contest.ranking(),
                        schedule,
                        submission -> competes
                                && freeze != null
                                && !submission.arrived().isBefore(freeze)))
                .toList();
        return new Row(0, entrant, Totals.of(cells), cells);
    }

    private static List<Row> ranked(List<Row> unranked, Comparator<Totals> order) {
        List<Row> sorted = new ArrayList<>(unranked);
        sorted.sort(Comparator.comparing(Row::totals, order)
                .thenComparing(row -> row.entrant.name(), String.CASE_INSENSITIVE_ORDER));
        int seen = 0;
        Row above = null;
        for (int index = 0; index < sorted.size(); index++) {
            Row row = sorted.get(index);
            if (row.entrant.role() == Entrant.Role.CONTESTANT) {
                seen++;
                int rank = above != null && order.compare(above.totals, row.totals) == 0 ? above.rank : seen;
                above = new Row(rank, row.entrant, row.totals, row.cells);
                sorted.set(index, above);
            }
        }
        return List.copyOf(sorted);
    }

    private static Set<Long> firsts(List<Row> rows) {
        Map<String, Long> earliest = new HashMap<>();
        rows.stream()
                .flatMap(row -> row.cells.stream())
                .flatMap(cell -> Stream.ofNullable(cell.best()))
                .map(Cell.Best::submission)
                .sorted(BY_ARRIVAL)
                .forEach(submission -> earliest.putIfAbsent(submission.problem(), submission.number()));
        return Set.copyOf(earliest.values());
    }
}
