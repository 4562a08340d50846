package org.tilejudge.course.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * How the whole class was last graded, so that a later run can't drop the roster or a sheet by a slip.
 *
 * @param download the last of its downloads; {@link DownloadCopies} lists them all
 */
public record LastRun(int schema, String download, List<String> options) {
    private static final String FILE = "last-run.json";

    /** Describes a run. */
    public static LastRun of(Path download, List<String> options) {
        return new LastRun(1, download.toAbsolutePath().normalize().toString(), options);
    }

    /** Returns the folder's, if it has had such a run. */
    public static Optional<LastRun> read(Path folder) {
        return StoredJson.read(ReportFolder.state(folder, FILE), LastRun.class);
    }

    /** Keeps this for later runs. */
    public void write(ReportFolder out) {
        StoredJson.write(out, out.state(FILE), this);
    }
}
