package org.tilejudge.judge.internal.program;

import java.util.List;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.SubmissionCode;

/**
 * A submission that is ready to run.
 *
 * @param needsOwnJvm whether each test must have a new worker
 * @param remarks what its author should hear of how it was built
 */
public record Program(
        EntryPoint entry, CompiledClasses classes, SubmissionCode code, boolean needsOwnJvm, List<Message> remarks) {}
