package org.tilejudge.contest.web;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.board.Cell;
import org.tilejudge.contest.model.Announcement;
import org.tilejudge.contest.model.Clarification;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.Ranking;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Language;
import org.tilejudge.view.Figures;

/**
 * What every template is given.
 *
 * @param who the reader, or {@code null} if nobody is signed in
 * @param here the address at which this page, or else the home page, can be loaded again; it has a question mark
 * @param refresh whether only the parts that change are wanted
 */
record Page(ContestContext context, @Nullable Entrant who, Language language, String here, boolean refresh) {
    private static final DateTimeFormatter TODAY = DateTimeFormatter.ofPattern("HH:mm:ss O", Locale.ROOT);
    private static final DateTimeFormatter ANY_DAY = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss O", Locale.ROOT);

    private static final Duration NEWS = Duration.ofMinutes(10);
    private static final int MOST_AT_FULL_WIDTH = 7;
    private static final int MOST_AT_FULL_SIZE = 15;

    Contest contest() {
        return context.contest();
    }

    boolean byScore() {
        return contest().ranking() == Ranking.SCORE;
    }

    boolean organises() {
        return who != null && who.organises();
    }

    boolean seesBoard() {
        return who != null || contest().audience() == Contest.Audience.PUBLIC;
    }

    List<Announcement> announcements() {
        return seesBoard() ? context.announcements().all() : List.of();
    }

    List<Clarification> clarifications() {
        return who == null ? List.of() : context.clarificationsFor(who);
    }

    /** Returns how many questions wait for an answer from this reader. */
    long unanswered() {
        return organises()
                ? clarifications().stream()
                        .filter(asked -> asked.reply() == null)
                        .count()
                : 0;
    }

    /** Returns the latest answer for a contestant, for as long as it is news. */
    Optional<Clarification> newAnswer() {
        return clarifications().stream()
                .filter(asked -> !organises()
                        && asked.reply() != null
                        && asked.reply().time().plus(NEWS).isAfter(context.now()))
                .findFirst();
    }

    Schedule schedule() {
        return context.schedule();
    }

    /** Returns this page's path, without its query. */
    String path() {
        return here.substring(0, here.indexOf('?'));
    }

    /** Returns the style that makes room on a wall for the contest's problems. */
    String density() {
        int problems = contest().problems().size();
        if (problems <= MOST_AT_FULL_WIDTH) {
            return "roomy";
        }
        return problems <= MOST_AT_FULL_SIZE ? "narrow" : "narrow small";
    }

    String inLanguage(String tag) {
        return here + (here.endsWith("?") ? "" : "&") + "lang=" + tag;
    }

    String time(Instant moment) {
        ZoneId zone = contest().zone();
        boolean today = LocalDate.ofInstant(moment, zone).equals(LocalDate.ofInstant(context.now(), zone));
        return (today ? TODAY : ANY_DAY).format(moment.atZone(zone));
    }

    /** Returns what breaking the template's rules has done to a submission, unless its verdict says that. */
    String rulesNote(Verdict verdict, @Nullable Points cost) {
        if (cost != null) {
            return language.text("contest.submission.rules-cost", cost);
        }
        return verdict == Verdict.TV ? "" : language.text("contest.submission.rules-advisory");
    }

    static String steps(@Nullable Long steps) {
        return steps == null ? "–" : Figures.whole(steps);
    }

    static String points(long score) {
        return Judgement.points(score).toPlainString();
    }

    /** Returns a cell's style. What is pending matters most, since it can change the cell. */
    String tone(Cell cell) {
        Cell.Best best = cell.best();
        if (cell.pending() > 0) {
            return "pending";
        }
        if (best == null) {
            return cell.judged() > 0 ? "failed" : "untried";
        }
        return !byScore() || best.score() == Judgement.FULL ? "solved" : "partial";
    }
}
