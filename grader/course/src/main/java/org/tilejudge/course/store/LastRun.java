package org.tilejudge.course.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** How the whole class was last graded, so that an appeal can't drop the roster or the late sheet by a slip. */
public record LastRun(int schema, String download, List<String> options) {
    private static final String FILE = "last-run.json";

    /** Describes a run. */
    public static LastRun of(Path download, List<String> options) {
        return new LastRun(1, whole(download), options);
    }

    /** Returns the folder's, if it has had such a run. */
    public static Optional<LastRun> read(Path folder) {
        return StoredJson.read(ReportFolder.state(folder, FILE), LastRun.class);
    }

    /** Refuses another class than this run's, in which all other students would be missing. */
    public void requireSameClass(Path other) {
        if (!download.equals(whole(other))) {
            throw new InputException(Message.of("course.folder.other-class", download));
        }
    }

    /** Keeps this for later runs. */
    public void write(ReportFolder out) {
        StoredJson.write(out, out.state(FILE), this);
    }

    private static String whole(Path download) {
        return download.toAbsolutePath().normalize().toString();
    }
}
