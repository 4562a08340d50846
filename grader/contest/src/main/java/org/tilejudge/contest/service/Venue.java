package org.tilejudge.contest.service;

import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.board.Scoreboard;
import org.tilejudge.contest.judging.Dispatcher;
import org.tilejudge.contest.model.Announcement;
import org.tilejudge.contest.model.Challenge;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Receipt;
import org.tilejudge.contest.model.Refusal;
import org.tilejudge.contest.model.Report;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.store.DataFolder;
import org.tilejudge.contest.store.Database;
import org.tilejudge.contest.store.Entrants;
import org.tilejudge.contest.store.Journal;
import org.tilejudge.contest.store.Ledger;
import org.tilejudge.support.LruMap;

/** A running contest: its parts, and the questions that take several of them to answer. */
public final class Venue {
    private final Contest contest;
    private final InstantSource clock;
    private final DataFolder folder;
    private final Database database;
    private final Entrants entrants;
    private final Ledger ledger;
    private final Journal journal;
    private final Dispatcher dispatcher;

    /** The latest board for each freeze that was asked for: the public one, and the organisers'. */
    private final Map<BoardKey, Scoreboard> boards = new LruMap<>(2);

    private record BoardKey(long revision, @Nullable Instant freeze) {}

    /**
     * A submission with as much of its report as one visitor may see.
     *
     * @param running whether it is with the judge, in which case the report has its tests so far
     */
    public record Dossier(Receipt receipt, Entrant owner, boolean running, Report report) {}

    /** Joins the parts. */
    public Venue(Contest contest, InstantSource clock, DataFolder folder, Database database, Dispatcher dispatcher) {
        this.contest = contest;
        this.clock = clock;
        this.folder = folder;
        this.database = database;
        this.entrants = new Entrants(database);
        this.ledger = new Ledger(database);
        this.journal = new Journal(database);
        this.dispatcher = dispatcher;
    }

    /** Returns what the contest file says. */
    public Contest contest() {
        return contest;
    }

    /** Returns the time, as exactly as it is stored. */
    public Instant now() {
        return Instant.ofEpochMilli(clock.millis());
    }

    /** Returns the people. */
    public Entrants entrants() {
        return entrants;
    }

    /** Returns the submissions. */
    public Ledger ledger() {
        return ledger;
    }

    /** Returns the announcements, the latest first. */
    public List<Announcement> announcements() {
        return journal.announcements();
    }

    /** Returns the times as they stand. */
    public Schedule schedule() {
        return journal.schedule(contest.planned());
    }

    /** Returns the problems that somebody may read now. */
    public List<Challenge> challenges(Entrant reader) {
        return reader.organises() || schedule().phase(now()) != Schedule.Phase.WAITING
                ? contest.challenges()
                : List.of();
    }

    /** Returns a problem, if somebody may read it now. */
    public Challenge challenge(Entrant reader, String label) {
        if (challenges(reader).isEmpty()) {
            throw new Refusal(Refusal.Kind.NOT_NOW, "the contest hasn't started");
        }
        return contest.challenge(label);
    }

    /** Returns a submission to its author or an organiser. To others it is as if it weren't there. */
    public Dossier dossier(Entrant reader, long number) {
        Receipt receipt = ledger.numbered(number)
                .filter(found -> reader.organises() || found.owner() == reader.number())
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, "you have no submission " + number));
        Optional<Report> progress = dispatcher.progress(receipt);
        Report report = progress.orElseGet(() -> ledger.report(receipt));
        return new Dossier(
                receipt,
                entrants.numbered(receipt.owner()).orElseThrow(),
                progress.isPresent(),
                reader.organises() ? report : report.forContestant());
    }

    /** Returns the board for all, which may be frozen. */
    public Scoreboard publicBoard() {
        return board(schedule().frozenSince(now()).orElse(null));
    }

    /** Returns the board that no freeze holds back. */
    public Scoreboard trueBoard() {
        return board(null);
    }

    DataFolder folder() {
        return folder;
    }

    Database database() {
        return database;
    }

    Journal journal() {
        return journal;
    }

    Dispatcher dispatcher() {
        return dispatcher;
    }

    private synchronized Scoreboard board(@Nullable Instant freeze) {
        return boards.computeIfAbsent(
                new BoardKey(database.revision(), freeze),
                key -> new Scoreboard(contest, schedule(), freeze, entrants.all(), ledger.all()));
    }
}
