package org.tilejudge.course.store;

import java.util.Map;

/** Who may sign in at the marking desk, with the hash of each one's code. */
public record MarkerFile(int schema, Map<String, String> markers) {
    private static final String FILE = "markers.json";

    /** Reads the folder's, who may be none. */
    public static Map<String, String> read(ReportFolder folder) {
        return StoredJson.read(folder.state(FILE), MarkerFile.class)
                .map(MarkerFile::markers)
                .orElse(Map.of());
    }

    /** Replaces the folder's. */
    public static void write(Map<String, String> markers, ReportFolder folder) {
        StoredJson.write(folder, folder.state(FILE), new MarkerFile(1, markers));
    }
}
