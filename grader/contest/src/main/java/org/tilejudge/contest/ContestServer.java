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
import org.tilejudge.contest.service.RosterService;
import org.tilejudge.contest.store.ContestFolder;
import org.tilejudge.contest.store.ContestStore;
import org.tilejudge.contest.store.Database;
import org.tilejudge.contest.store.SubmissionStore;
import org.tilejudge.contest.web.ContestSite;
import org.tilejudge.course.Person;
import org.tilejudge.judge.Judge;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.web.ServerAddress;
import org.tilejudge.web.WebServer;

/** A contest that is being served. */
public final class ContestServer implements AutoCloseable {
    private static final int DEMO_CONTESTANTS = 3;

    private final Deque<Runnable> closers = new ArrayDeque<>();
    private final ContestContext context;
    private final WebServer web;
    private final List<SignInCode> newCodes = new ArrayList<>();

    /**
     * What to serve, and where.
     *
     * @param file the contest file, or {@code null} for the demo
     * @param log is told of faults that whoever runs the server should know of
     */
    public record Options(
            @Nullable Path file, Path data, ServerAddress address, InstantSource clock, Consumer<Message> log) {}

    /**
     * Opens the data folder, listens, and starts judging the submissions that wait there.
     *
     * @param judge any judge, even one that blocks for long; it is the caller's to close, after this server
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
            Dispatcher dispatcher =
                    new Dispatcher(contest, new SubmissionStore(database), judge, options.clock, options.log);
            context = new ContestContext(contest, options.clock, folder, database, dispatcher);
            new OrganiserService(context).open();
            ContestSite site = new ContestSite(context, options.address);
            web = new WebServer(options.address, site.mostBody(), folder.scratch(), options.log, site);
            closers.push(web::close);
            closers.push(site::close);
            closers.push(dispatcher::close);
            // Last, since a code that was made and never shown would lock the organiser out.
            issueFirstCodes(options);
            dispatcher.start(jobs);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Returns the contest. */
    public ContestContext context() {
        return context;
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
    public List<SignInCode> newCodes() {
        return List.copyOf(newCodes);
    }

    /** Gives the organiser a new code, for one that was lost or seen. */
    public void renewOrganiser() {
        newCodes.removeIf(issued -> issued.holder().organises());
        newCodes.add(0, new RosterService(context).issueOrganiserCode());
    }

    @Override
    public synchronized void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }

    private static Contest contest(ContestFile file, ContestStore contestStore, Options options) {
        Contest contest = file.contest(contestStore.seed());
        if (!contestStore.claim(options.file == null)) {
            throw new InputException(
                    options.file == null
                            ? Message.of("contest.data.real", options.data)
                            : Message.of("contest.data.demo", options.data));
        }
        return contest;
    }

    private void issueFirstCodes(Options options) {
        RosterService roster = new RosterService(context);
        if (!roster.organiserHasCode()) {
            renewOrganiser();
        }
        if (options.file == null && roster.contestants().isEmpty()) {
            newCodes.addAll(roster.enrol(
                            IntStream.rangeClosed(1, DEMO_CONTESTANTS)
                                    .mapToObj(number -> Person.of("demo" + number, ""))
                                    .toList(),
                            RosterService.Issue.EVERYBODY)
                    .codes());
            new OrganiserService(context).reschedule(Schedule::started);
        }
    }
}
