package org.tilejudge.contest.web;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.board.Cell;
import org.tilejudge.contest.model.Announcement;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.Ranking;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Language;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Screen;

/**
 * What every template is given.
 *
 * @param who the reader, or {@code null} if nobody is signed in
 * @param here the address at which this page, or else the home page, can be loaded again; it has a question mark
 * @param refresh whether only the parts that change are wanted
 */
record Page(ContestContext context, @Nullable Entrant who, Language language, String here, boolean refresh) {
    private static final DateTimeFormatter TODAY = DateTimeFormatter.ofPattern("HH:mm:ss");
    private static final DateTimeFormatter ANY_DAY = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss");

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
        return seesBoard() ? context.announcements() : List.of();
    }

    String inLanguage(String tag) {
        return here + (here.endsWith("?") ? "" : "&") + "lang=" + tag;
    }

    String time(Instant moment) {
        ZoneId zone = contest().zone();
        boolean today = LocalDate.ofInstant(moment, zone).equals(LocalDate.ofInstant(context.now(), zone));
        return (today ? TODAY : ANY_DAY).format(moment.atZone(zone));
    }

    static String steps(@Nullable Long steps) {
        return steps == null ? "–" : Figures.whole(steps);
    }

    static String points(long score) {
        return Judgement.points(score).toPlainString();
    }

    static String tone(Verdict verdict) {
        return Texts.word(Screen.Tone.of(verdict));
    }

    /** Returns a cell's style. What is pending matters most, unless it can't change the cell. */
    String tone(Cell cell) {
        Cell.Best best = cell.best();
        if (cell.pending() > 0 && (best == null || byScore())) {
            return "pending";
        }
        if (best == null) {
            return cell.judged() > 0 ? "failed" : "untried";
        }
        return !byScore() || best.score() == Judgement.FULL ? "solved" : "partial";
    }
}
