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
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.OrganiserService;
import org.tilejudge.contest.store.ContestFolder;
import org.tilejudge.contest.store.ContestStore;
import org.tilejudge.contest.store.Database;
import org.tilejudge.contest.store.SubmissionStore;
import org.tilejudge.contest.web.ServerAddress;
import org.tilejudge.contest.web.WebServer;
import org.tilejudge.course.Person;
import org.tilejudge.judge.Judge;
import org.tilejudge.message.InputException;

/** A contest that is being served. */
public final class ContestServer implements AutoCloseable {
    private static final int DEMO_CONTESTANTS = 3;

    private final Deque<Runnable> closers = new ArrayDeque<>();
    private final ContestContext venue;
    private final WebServer web;
    private final List<SignInCode> passes = new ArrayList<>();

    /**
     * What to serve, and where.
     *
     * @param file the contest file, or {@code null} for the demo
     * @param log is told of faults that whoever runs the server should know of
     */
    public record Options(
            @Nullable Path file, Path data, ServerAddress site, InstantSource clock, Consumer<String> log) {}

    /**
     * Opens the data folder, listens, and takes up what waits there.
     *
     * @param judge any judge, which may block for long; it is the caller's to close, after this server
     * @param jobs how many submissions it is given at once
     */
    public ContestServer(Options options, Judge judge, int jobs) {
        try {
            ContestFile file = options.file == null ? ContestFile.demo() : ContestFile.read(options.file);
            ContestFolder folder = new ContestFolder(options.data);
            closers.push(folder::close);
            Database database = Database.open(folder.database());
            closers.push(database::close);
            Contest contest = contest(file, new ContestStore(database), options);
            Dispatcher dispatcher = new Dispatcher(contest, new SubmissionStore(database), judge, options.log);
            venue = new ContestContext(contest, options.clock, folder, database, dispatcher);
            new OrganiserService(venue).open();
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
    public ContestContext venue() {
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
    public List<SignInCode> passes() {
        return List.copyOf(passes);
    }

    /** Gives the organiser a new code, for one that was lost or seen. */
    public void renewOrganiser() {
        passes.removeIf(pass -> pass.holder().organises());
        passes.add(0, new OrganiserService(venue).staff());
    }

    @Override
    public synchronized void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }

    private static Contest contest(ContestFile file, ContestStore journal, Options options) {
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
        OrganiserService office = new OrganiserService(venue);
        if (!office.isStaffed()) {
            renewOrganiser();
        }
        if (options.file == null && venue.schedule().start() == null) {
            passes.addAll(office.enrol(
                    IntStream.rangeClosed(1, DEMO_CONTESTANTS)
                            .mapToObj(number -> Person.of("demo" + number, ""))
                            .toList(),
                    OrganiserService.Issue.EVERYBODY));
            office.reschedule(Schedule::started);
        }
    }
}
