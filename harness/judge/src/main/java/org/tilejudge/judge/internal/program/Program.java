package org.tilejudge.judge.internal.program;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.judge.internal.bytecode.StaticInitialisers;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.SubmissionCode;
import org.tilejudge.worker.wire.TestCode;

/**
 * A submission that is ready to run.
 *
 * @param classes its own, without those that were provided
 * @param isPartial whether sources that don't compile were left out
 * @param needsOwnJvm whether each test must have a new worker
 * @param remarks what its author should hear of how it was built
 */
public record Program(
        EntryPoint entry,
        CompiledClasses classes,
        boolean isPartial,
        SubmissionCode code,
        boolean needsOwnJvm,
        List<Message> remarks) {

    /** Runs a request, and leaves the session fit for the next. */
    public WorkerSession.Observed run(WorkerSession session, RunRequest request) {
        WorkerSession.Observed observed = session.runObserved(request);
        if (needsOwnJvm) {
            session.retireWorker();
        }
        return observed;
    }

    /** Returns its code, hooked so that its classes can serve further tests if they are fit for that. */
    SubmissionCode reusable() {
        TestCode tests = code.tests();
        Map<String, ByteBuffer> all = new TreeMap<>(tests.classes());
        all.putAll(code.classes());
        return StaticInitialisers.hooked(all)
                .map(hooked -> new SubmissionCode(
                        code.entry(),
                        only(code.classes(), hooked),
                        code.resources(),
                        new TestCode(only(tests.classes(), hooked), tests.resources(), tests.countedMethods()),
                        SubmissionCode.Initialisers.HOOKED))
                .orElse(code);
    }

    /** Returns it with its classes rewritten. */
    public Program withClasses(Map<String, ByteBuffer> rewritten) {
        return new Program(
                entry,
                classes,
                isPartial,
                new SubmissionCode(code.entry(), rewritten, code.resources(), code.tests()),
                needsOwnJvm,
                remarks);
    }

    private static Map<String, ByteBuffer> only(Map<String, ByteBuffer> named, Map<String, ByteBuffer> all) {
        Map<String, ByteBuffer> some = new TreeMap<>(all);
        some.keySet().retainAll(named.keySet());
        return some;
    }
}
