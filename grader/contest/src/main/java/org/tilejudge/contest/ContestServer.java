package org.tilejudge.contest;

import java.net.URI;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.file.ContestFile;
import org.tilejudge.contest.judging.Dispatcher;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.Pass;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.service.Office;
import org.tilejudge.contest.service.Venue;
import org.tilejudge.contest.store.DataFolder;
import org.tilejudge.contest.store.Database;
import org.tilejudge.contest.store.Journal;
import org.tilejudge.contest.store.Ledger;
import org.tilejudge.contest.web.Site;
import org.tilejudge.contest.web.WebServer;
import org.tilejudge.course.Person;
import org.tilejudge.judge.Judge;
import org.tilejudge.message.InputException;

/** A contest that is being served. */
public final class ContestServer implements AutoCloseable {
    private static final int DEMO_CONTESTANTS = 3;

    private final Deque<Runnable> closers = new ArrayDeque<>();
    private final Venue venue;
    private final WebServer web;
    private final List<Pass> passes = new ArrayList<>();

    /**
     * What to serve, and where.
     *
     * @param file the contest file, or {@code null} for the demo
     * @param log is told of faults that whoever runs the server should know of
     */
    public record Options(@Nullable Path file, Path data, Site site, InstantSource clock, Consumer<String> log) {}

    /**
     * Opens the data folder, listens, and takes up what waits there.
     *
     * @param judge any judge, which may block for long; it is the caller's to close, after this server
     * @param jobs how many submissions it is given at once
     */
    public ContestServer(Options options, Judge judge, int jobs) {
        try {
            ContestFile file = options.file == null ? ContestFile.demo() : ContestFile.read(options.file);
            DataFolder folder = new DataFolder(options.data);
            closers.push(folder::close);
            Database database = Database.open(folder.database());
            closers.push(database::close);
            Contest contest = contest(file, new Journal(database), options);
            Dispatcher dispatcher = new Dispatcher(contest, new Ledger(database), judge, options.log);
            venue = new Venue(contest, options.clock, folder, database, dispatcher);
            new Office(venue).open();
            web = new WebServer(venue, options.site, folder.scratch(), options.log);
            closers.push(web::close);
            closers.push(dispatcher::close);
            // Last, since a code that was made and never shown would lock the organiser out.
            welcome(options);
            dispatcher.start(jobs);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Returns the contest. */
    public Venue venue() {
        return venue;
    }

    /** Returns the address to give to people. */
    public URI url() {
        return web.url();
    }

    /** Returns the port that it listens on. */
    public int port() {
        return web.port();
    }

    /** Returns the codes that were made at this start: the organiser's at the first, and the demo's contestants'. */
    public List<Pass> passes() {
        return List.copyOf(passes);
    }

    /** Gives the organiser a new code, for one that was lost or seen. */
    public void renewOrganiser() {
        passes.removeIf(pass -> pass.holder().organises());
        passes.add(0, new Office(venue).staff());
    }

    @Override
    public synchronized void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }

    private static Contest contest(ContestFile file, Journal journal, Options options) {
        Contest contest = file.contest(journal.seed());
        if (!journal.claim(options.file == null)) {
            throw new InputException(
                    options.file == null
                            ? options.data + " holds a real contest; name its contest file"
                            : options.data + " holds the demo; name another folder");
        }
        return contest;
    }

    private void welcome(Options options) {
        Office office = new Office(venue);
        if (!office.isStaffed()) {
            renewOrganiser();
        }
        if (options.file == null && venue.schedule().start() == null) {
            passes.addAll(office.enrol(
                    IntStream.rangeClosed(1, DEMO_CONTESTANTS)
                            .mapToObj(number -> Person.of("demo" + number, ""))
                            .toList(),
                    Office.Issue.EVERYBODY));
            office.reschedule(Schedule::started);
        }
    }
}
