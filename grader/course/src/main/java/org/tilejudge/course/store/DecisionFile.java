package org.tilejudge.course.store;

import java.util.ArrayList;
import java.util.List;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.decision.StoredStudent;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** The log of decisions, as {@code decisions.json} keeps it. It only ever grows. */
public record DecisionFile(int schema, List<LoggedDecision> decisions) {
    private static final String FILE = "decisions.json";
    /** Where marks were kept before there was a log. */
    private static final String OLDER_FILE = "manual-marks.json";

    private record OlderFile(int schema, List<OlderMark> marks) {}

    private record OlderMark(
            String id, String name, List<String> aliases, String part, Points points, String comment) {}

    /** Refuses a file from which an entry has been cut, since an undo would then take back another. */
    public DecisionFile {
        for (int index = 0; index < decisions.size(); index++) {
            if (decisions.get(index).number() != index + 1) {
                throw new InputException(Message.of("decision.gap", index + 1));
            }
        }
    }

    /** Reads the folder's, which may be empty. */
    public static List<LoggedDecision> read(ReportFolder folder) {
        return StoredJson.read(folder.file(FILE), DecisionFile.class)
                .map(DecisionFile::decisions)
                .or(() -> StoredJson.read(folder.file(OLDER_FILE), OlderFile.class)
                        .map(DecisionFile::migrated))
                .orElse(List.of());
    }

    /** Replaces the folder's, and returns when the disk has it. */
    public static void write(List<LoggedDecision> log, ReportFolder folder) {
        StoredJson.write(folder, folder.file(FILE), new DecisionFile(1, log));
    }

    private static List<LoggedDecision> migrated(OlderFile file) {
        List<LoggedDecision> log = new ArrayList<>();
        file.marks.forEach(mark -> log.add(new LoggedDecision(
                log.size() + 1,
                "",
                "",
                List.of(new StoredStudent(mark.id, mark.name, mark.aliases)),
                List.of(),
                new Decision.PartMark(mark.part, List.of(), mark.points, mark.comment))));
        return log;
    }
}
