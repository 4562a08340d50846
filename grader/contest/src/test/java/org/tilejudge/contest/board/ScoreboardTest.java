package org.tilejudge.contest.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tilejudge.contest.Testbed;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.Quota;
import org.tilejudge.contest.model.Ranking;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.judge.Verdict;

class ScoreboardTest {
    private static final Instant START = Testbed.START;
    private static final Schedule TIMES = Schedule.planned(START, Duration.ofMinutes(120), Duration.ZERO);

    private final List<Entrant> entrants = new ArrayList<>(List.of(contestant(1), contestant(2), contestant(3)));
    private final List<StoredSubmission> submissions = new ArrayList<>();

    @Test
    void aPenaltyIsTheWholeMinuteAndTwentyForEachEarlierRejection() {
        run(1, "A", 60, Verdict.WA);
        run(1, "A", 120, Verdict.PC);
        run(1, "A", 130, Verdict.TV);
        run(1, "A", 10 * 60 + 59, Verdict.AC);
        run(1, "A", 20 * 60, Verdict.WA);
        run(1, "B", 300, Verdict.TLE);

        Scoreboard.Row row = icpc(null).rows().get(0);

        assertThat(row.totals().solved()).isEqualTo(1);
        assertThat(row.totals().penalty()).isEqualTo(10 + 3 * 20);
        assertThat(row.cells()).extracting(Cell::judged).containsExactly(4, 1);
    }

    @Test
    void compileErrorsAreFreeAndTheJudgesFaultsArePending() {
        run(1, "A", 60, Verdict.CE);
        run(1, "A", 120, Verdict.JE);
        run(1, "A", 180, null);
        run(1, "A", 300, Verdict.AC);

        Cell cell = icpc(null).rows().get(0).cells().get(0);

        assertThat(List.of(cell.judged(), cell.pending(), (int) cell.penalty())).containsExactly(1, 2, 5);
    }

    @Test
    void moreSolvedBeatsLessPenaltyWhichBeatsAnEarlierLastSolution() {
        entrants.add(contestant(4));
        run(1, "A", 60, Verdict.AC);
        run(2, "A", 10 * 60, Verdict.AC);
        run(2, "B", 50 * 60, Verdict.AC);
        run(3, "A", 25 * 60, Verdict.AC);
        run(3, "B", 35 * 60, Verdict.AC);
        run(4, "A", 2 * 60, Verdict.AC);
        run(4, "B", 57 * 60, Verdict.AC);

        assertThat(ranks(icpc(null))).containsExactly("1 c4", "2 c3", "3 c2", "4 c1");
    }

    @Test
    void tiesShareARankAndTheNextIsSkipped() {
        run(3, "A", 61, Verdict.AC);
        run(2, "A", 119, Verdict.AC);

        Scoreboard board = icpc(null);

        assertThat(ranks(board)).containsExactly("1 c2", "1 c3", "3 c1");
        assertThat(board.rows())
                .extracting(row -> board.isFirst(row.cells().get(0)))
                .containsExactly(false, true, false);
    }

    @Test
    void aFrozenBoardIsTheSameWhateverCameOfLaterSubmissions() {
        Instant freeze = START.plusSeconds(3600);
        run(1, "A", 3599, Verdict.WA);
        for (Verdict verdict : Verdict.values()) {
            submissions.subList(1, submissions.size()).clear();
            run(1, "A", 3600, verdict);
            run(1, "A", 3700, Verdict.WA);

            assertThat(icpc(freeze).rows().get(0).cells().get(0)).isEqualTo(new Cell("A", 1, 2, null));
            assertThat(board(Ranking.SCORE, freeze).rows().get(0).cells().get(0))
                    .isEqualTo(new Cell("A", 1, 2, null));
        }
    }

    @Test
    void aRejudgedSolutionGivesWayToTheNextAndCostsATry() {
        run(1, "A", 60, Verdict.AC);
        run(1, "A", 600, Verdict.AC);
        assertThat(icpc(null).rows().get(0).totals().penalty()).isEqualTo(1);

        submissions.set(
                0,
                new StoredSubmission(
                        1, 1, "A", START.plusSeconds(60), "", 1, false, new Judgement(Verdict.WA, 0, null, ""), null));

        assertThat(icpc(null).rows().get(0).totals().penalty()).isEqualTo(30);
    }

    @Test
    void onlyWhatArrivedInTimeFromSomebodyInGoodStandingCounts() {
        entrants.set(2, new Entrant(3, Entrant.Role.CONTESTANT, "c3", "c3", true, true));
        entrants.add(new Entrant(4, Entrant.Role.ORGANISER, "organiser", "organiser", true, false));
        run(1, "A", 120 * 60, Verdict.AC);
        run(2, "A", 120 * 60 - 1, Verdict.AC);
        run(3, "A", 0, Verdict.AC);
        run(4, "A", 0, Verdict.AC);

        assertThat(ranks(icpc(null))).containsExactly("1 c2", "2 c1");
    }

    @Test
    void theBestScoreCountsThenTheFewestStepsAndPaceSettersTakeNoRank() {
        entrants.add(contestant(4));
        entrants.add(new Entrant(5, Entrant.Role.PACE_SETTER, "bfs", "bfs", false, false));
        scored(1, 999_999, 1L);
        scored(2, 1_000_000, 900L);
        scored(2, 1_000_000, 700L);
        scored(2, 500_000, 2L);
        scored(3, 1_000_000, null);
        scored(4, 1_000_000, 700L);
        scored(5, 1_000_000, 800L);

        Scoreboard board = board(Ranking.SCORE, null);

        assertThat(ranks(board)).containsExactly("1 c2", "1 c4", "0 bfs", "3 c3", "4 c1");
        assertThat(board.rows().get(0).totals().steps()).isEqualTo(700);
        assertThat(Judgement.points(board.rows().get(4).totals().score())).hasToString("99.99");
    }

    @Test
    void theOrderInWhichSubmissionsAreListedChangesNothing() {
        Random random = new Random(1);
        for (int count = 0; count < 60; count++) {
            run(
                    1 + random.nextInt(3),
                    random.nextBoolean() ? "A" : "B",
                    random.nextInt(40) * 60,
                    Verdict.values()[random.nextInt(Verdict.values().length)]);
        }
        List<Scoreboard.Row> rows = icpc(null).rows();
        for (int round = 0; round < 20; round++) {
            Collections.shuffle(submissions, random);
            assertThat(icpc(null).rows()).isEqualTo(rows);
        }
    }

    private void run(int owner, String problem, int second, Verdict verdict) {
        Judgement judgement =
                verdict == null ? null : new Judgement(verdict, verdict.passed() ? Judgement.FULL : 0, 1L, "");
        submissions.add(new StoredSubmission(
                submissions.size() + 1,
                owner,
                problem,
                START.plusSeconds(second),
                "",
                0,
                verdict == null,
                judgement,
                null));
    }

    private void scored(int owner, long score, Long steps) {
        submissions.add(new StoredSubmission(
                submissions.size() + 1,
                owner,
                "A",
                START,
                "",
                0,
                false,
                new Judgement(Verdict.PC, score, steps, ""),
                null));
    }

    private Scoreboard icpc(Instant freeze) {
        return board(Ranking.ICPC, freeze);
    }

    private Scoreboard board(Ranking ranking, Instant freeze) {
        List<ContestProblem> problems = Stream.of("A", "B")
                .map(label -> new ContestProblem(label, Map.of(), null, ranking, null, null))
                .toList();
        Contest contest = new Contest(
                "",
                ranking,
                TIMES,
                ZoneOffset.UTC,
                Contest.Audience.PUBLIC,
                Quota.DEFAULT,
                "",
                problems,
                List.of("bfs"));
        return new Scoreboard(contest, TIMES, freeze, entrants, submissions);
    }

    private static List<String> ranks(Scoreboard board) {
        return board.rows().stream()
                .map(row -> row.rank() + " " + row.entrant().name())
                .toList();
    }

    private static Entrant contestant(int number) {
        return new Entrant(number, Entrant.Role.CONTESTANT, "c" + number, "c" + number, true, false);
    }
}
