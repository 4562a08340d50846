package org.tilejudge.contest.clics;

import java.io.IOException;
import org.tilejudge.contest.model.ContestSnapshot;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.model.SubmissionFiles;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.support.ZipWriter;

/** A contest as a CLICS contest package, with all that the organiser may see of it. */
public record ContestPackage(ContestContext context) {

    /** Adds it to a zip. */
    public void write(ZipWriter zip) throws IOException {
        ContestSnapshot snapshot = context.snapshot();
        ClicsContest contest = new ClicsContest(snapshot, ClicsContest.Reader.ORGANISER);
        zip.add("api.json", ClicsContest.information());
        for (Endpoint endpoint : Endpoint.values()) {
            zip.add(
                    endpoint.type() + ".json",
                    endpoint.isCollection()
                            ? ClicsContest.array(contest.objects(endpoint).values())
                            : contest.only(endpoint));
        }
        zip.add("scoreboard.json", contest.scoreboard(snapshot.now()));
        zip.add("event-feed.ndjson", contest.eventsSince(null));
        for (StoredSubmission submission : snapshot.counted()) {
            zip.add("submissions/" + submission.number() + "/" + ClicsObjects.FILES, files(submission));
        }
    }

    /** Returns a submission's files as a zip. */
    public byte[] files(StoredSubmission submission) {
        return ZipWriter.bytes(SubmissionFiles.of(context.submissions().submission(submission)));
    }
}
