package org.tilejudge.worker.wire;

import java.io.IOException;

/** What the judge tells a worker: the code to run from now on, or a run of it. */
public sealed interface WorkerRequest extends WireMessage permits SubmissionCode, RunRequest {

    /** Reads a request. */
    static WorkerRequest read(WireReader in) throws IOException {
        return in.integer() == SubmissionCode.TAG ? SubmissionCode.read(in) : RunRequest.read(in);
    }
}
