package org.tilejudge.review;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.tilejudge.course.run.LiveGrades;
import org.tilejudge.course.store.MarkerFile;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.review.route.DeskAccess;
import org.tilejudge.review.route.DeskSite;
import org.tilejudge.review.route.MarkerCodes;
import org.tilejudge.review.route.SecretAddress;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.web.ServerAddress;
import org.tilejudge.web.WebServer;

/** A marking desk that is being served. */
public final class ReviewServer implements AutoCloseable {
    private static final int MOST_NAME_CHARS = 60;

    private final LiveGrades grades;
    private final Options options;
    private final DeskAccess access;
    private final WebServer web;

    /** How markers are let in. */
    public enum Admission {
        /** Whoever has the address is the one marker. */
        SECRET_ADDRESS,
        /** Each has a code, which lasts from one start to the next. */
        CODES,
        /** Each gets a new code. */
        NEW_CODES
    }

    /**
     * Where to serve, and whom.
     *
     * @param markers their names; none for those of the last start, or else this machine's user
     * @param log is told of faults that whoever runs the server should know of
     */
    public record Options(ServerAddress address, Admission admission, List<String> markers, Consumer<Message> log) {
        /** Refuses names that wouldn't tell who has marked, and a secret address that others could reach. */
        public Options {
            if (markers.stream().anyMatch(name -> name.isBlank() || name.length() > MOST_NAME_CHARS)) {
                throw new InputException(Message.of("review.marker.name", MOST_NAME_CHARS));
            }
            if (admission == Admission.SECRET_ADDRESS && (address.isExposed() || markers.size() > 1)) {
                throw new InputException(Message.of("review.marker.several"));
            }
        }
    }

    /** Starts listening. */
    public ReviewServer(LiveGrades grades, Options options) {
        this.grades = grades;
        this.options = options;
        this.access = access(options, grades.folder());
        this.web = new WebServer(
                options.address,
                DeskSite.MOST_BODY,
                grades.folder().state("unfinished"),
                options.log,
                new DeskSite(grades, access, options.address));
        try {
            // Last, since a code that was kept and never shown would lock its marker out.
            if (access instanceof MarkerCodes codes) {
                MarkerFile.write(codes.hashes(), grades.folder());
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Returns the address of the class's list. */
    public URI url() {
        return URI.create(web.url() + access.base() + "/");
    }

    /** Returns the codes that were made at this start, by their holders' names. */
    public Map<String, String> newCodes() {
        return access instanceof MarkerCodes codes ? codes.newCodes() : Map.of();
    }

    /** Writes where it is, and the new codes. */
    public void write(Json json) throws IOException {
        json.put("url", url().toString())
                .put("port", web.port())
                .objects(
                        "codes",
                        newCodes().entrySet(),
                        (code, to) -> to.put("marker", code.getKey()).put("code", code.getValue()));
    }

    /** Prints the same for a person. */
    public void print(Screen screen) {
        screen.line(Screen.Tone.STRONG, grades.course().assignment().titleIn(screen.language()));
        screen.line(Message.of("review.startup.open", url())).line("");
        if (access instanceof MarkerCodes) {
            screen.line(
                    newCodes().isEmpty()
                            ? Message.of("review.startup.codes-shown")
                            : Message.of("review.startup.codes"));
            newCodes()
                    .forEach((marker, code) ->
                            screen.add(Screen.Tone.STRONG, "  " + code + "  ").line(marker));
            screen.line("");
        }
        options.address.printAdvice(web.url(), screen);
        screen.line(Screen.Tone.FAINT, Message.of("review.startup.stop"));
    }

    @Override
    public void close() {
        web.close();
    }

    private static DeskAccess access(Options options, ReportFolder folder) {
        List<String> named = options.markers.isEmpty() ? List.of(System.getProperty("user.name")) : options.markers;
        if (options.admission == Admission.SECRET_ADDRESS) {
            return SecretAddress.forMarker(named.get(0));
        }
        Map<String, String> known = MarkerFile.read(folder);
        return new MarkerCodes(
                options.markers.isEmpty() && !known.isEmpty() ? List.copyOf(known.keySet()) : named,
                options.admission == Admission.NEW_CODES ? Map.of() : known);
    }
}
