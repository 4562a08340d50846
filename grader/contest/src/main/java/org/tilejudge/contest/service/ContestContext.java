package org.tilejudge.contest.service;

import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.board.Scoreboard;
import org.tilejudge.contest.judging.Dispatcher;
import org.tilejudge.contest.model.Clarification;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.ContestSnapshot;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.model.SubmissionReport;
import org.tilejudge.contest.store.AnnouncementStore;
import org.tilejudge.contest.store.ClarificationStore;
import org.tilejudge.contest.store.ContestFolder;
import org.tilejudge.contest.store.ContestStore;
import org.tilejudge.contest.store.Database;
import org.tilejudge.contest.store.EntrantStore;
import org.tilejudge.contest.store.SubmissionStore;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.Message;
import org.tilejudge.support.LruMap;
import org.tilejudge.web.Refusal;

/** The stores and the dispatcher of a running contest, and the queries that need several of them. */
public final class ContestContext {
    private final Contest contest;
    private final InstantSource clock;
    private final ContestFolder folder;
    private final Database database;
    private final EntrantStore entrants;
    private final SubmissionStore submissions;
    private final ContestStore contestStore;
    private final AnnouncementStore announcements;
    private final ClarificationStore clarifications;
    private final String id;
    private final Dispatcher dispatcher;

    /** The latest board for each freeze that was asked for: the public one, and the organisers'. */
    private final Map<BoardKey, Scoreboard> boards = new LruMap<>(2);

    private record BoardKey(long revision, @Nullable Instant freeze) {}

    /**
     * A submission with as much of its report as one reader may see.
     *
     * @param running whether it is with the judge, in which case the report has its tests so far
     * @param rulesCost the points that breaking the template's rules took off, if it took any
     */
    public record SubmissionDetails(
            StoredSubmission submission,
            Entrant owner,
            boolean running,
            SubmissionReport report,
            @Nullable Points rulesCost) {}

    /** Joins the parts. */
    public ContestContext(
            Contest contest, InstantSource clock, ContestFolder folder, Database database, Dispatcher dispatcher) {
        this.contest = contest;
        this.clock = clock;
        this.folder = folder;
        this.database = database;
        this.entrants = new EntrantStore(database);
        this.submissions = new SubmissionStore(database);
        this.contestStore = new ContestStore(database);
        this.announcements = new AnnouncementStore(database);
        this.clarifications = new ClarificationStore(database);
        this.id = contestStore.id();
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

    /** Returns the store of entrants. */
    public EntrantStore entrants() {
        return entrants;
    }

    /** Returns the store of submissions. */
    public SubmissionStore submissions() {
        return submissions;
    }

    /** Returns the name that tells this contest from any other. */
    public String id() {
        return id;
    }

    /** Returns the store of announcements. */
    public AnnouncementStore announcements() {
        return announcements;
    }

    /** Returns the store of questions and answers. */
    public ClarificationStore clarifications() {
        return clarifications;
    }

    /** Returns the questions that somebody may read, the latest first. */
    public List<Clarification> clarificationsFor(Entrant reader) {
        return clarifications.all().stream()
                .filter(asked -> asked.isFor(reader))
                .toList();
    }

    /** Returns a number that changes whenever a {@link #snapshot} may, other than by the clock. */
    public long revision() {
        return database.revision();
    }

    /** Returns the contest as it stands. */
    public ContestSnapshot snapshot() {
        return database.consistently(() -> new ContestSnapshot(
                id,
                contest,
                schedule(),
                now(),
                entrants.all(),
                submissions.all(),
                announcements.all(),
                clarifications.all()));
    }

    /** Returns the times as they stand. */
    public Schedule schedule() {
        return contestStore.schedule(contest.planned());
    }

    /** Returns the problems that somebody may read now. */
    public List<ContestProblem> problems(Entrant reader) {
        return reader.organises() || schedule().phase(now()) != Schedule.Phase.WAITING ? contest.problems() : List.of();
    }

    /** Returns a problem, if somebody may read it now. */
    public ContestProblem problem(Entrant reader, String label) {
        if (problems(reader).isEmpty()) {
            throw new Refusal(Refusal.Kind.NOT_NOW, Message.of("contest.refusal.not-started"));
        }
        return contest.problem(label);
    }

    /** Returns a submission to its author or an organiser. To others it is as if it weren't there. */
    public SubmissionDetails details(Entrant reader, long number) {
        StoredSubmission submission = submissions
                .numbered(number)
                .filter(found -> reader.organises() || found.owner() == reader.number())
                .orElseThrow(
                        () -> new Refusal(Refusal.Kind.NOT_FOUND, Message.of("contest.refusal.no-submission", number)));
        SubmissionDetails all = detailsInFull(submission);
        return reader.organises()
                ? all
                : new SubmissionDetails(submission, all.owner, all.running, all.report.forContestant(), all.rulesCost);
    }

    /** Returns a submission with its hidden tests. */
    public SubmissionDetails detailsInFull(StoredSubmission submission) {
        Optional<SubmissionReport> progress = dispatcher.progress(submission);
        SubmissionReport report = progress.orElseGet(() -> submissions.report(submission));
        Entrant owner = entrants.numbered(submission.owner()).orElseThrow();
        Points cost = contest.find(submission.problem())
                .filter(problem -> !report.findings().isEmpty() && owner.role() != Entrant.Role.PACE_SETTER)
                .flatMap(ContestProblem::rulesCost)
                .orElse(null);
        return new SubmissionDetails(submission, owner, progress.isPresent(), report, cost);
    }

    /** Returns the board for all, which may be frozen. */
    public Scoreboard publicBoard() {
        return board(schedule().frozenSince(now()).orElse(null));
    }

    /** Returns the board with all verdicts, even during a freeze. */
    public Scoreboard trueBoard() {
        return board(null);
    }

    ContestFolder folder() {
        return folder;
    }

    Database database() {
        return database;
    }

    ContestStore contestStore() {
        return contestStore;
    }

    Dispatcher dispatcher() {
        return dispatcher;
    }

    private synchronized Scoreboard board(@Nullable Instant freeze) {
        return boards.computeIfAbsent(
                new BoardKey(database.revision(), freeze),
                key -> new Scoreboard(contest, schedule(), freeze, entrants.all(), submissions.all()));
    }
}
