package org.tilejudge.course.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tilejudge.message.InputException;

/** How the whole class was last graded, so that an appeal can't drop the roster or the late sheet by a slip. */
public record LastRun(int schema, String download, List<String> options) {
    private static final String FILE = "last-run.json";

    /** Describes a run. */
    public static LastRun of(Path download, List<String> options) {
        return new LastRun(1, download.toString(), options);
    }

    /** Returns the folder's, if it has had such a run. */
    public static Optional<LastRun> read(ReportFolder out) {
        return StoredJson.read(out.state(FILE), LastRun.class);
    }

    /** Returns the options, if this is the same class. With another, all other students would be missing. */
    public List<String> optionsFor(Path other) {
        if (!download.equals(other.toString())) {
            throw new InputException("this folder has the grades of " + download
                    + "; give that class, or grade all of the new one first");
        }
        return options;
    }

    /** Keeps this for later runs. */
    public void write(ReportFolder out) {
        StoredJson.write(out, out.state(FILE), this);
    }
}
