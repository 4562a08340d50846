package org.tilejudge.worker;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import org.tilejudge.worker.context.LoadedCode;
import org.tilejudge.worker.folder.WorkingDirectory;
import org.tilejudge.worker.junit.Jupiter;
import org.tilejudge.worker.meter.Heap;
import org.tilejudge.worker.steps.StepProfile;
import org.tilejudge.worker.wire.Inbox;
import org.tilejudge.worker.wire.JudgeGone;
import org.tilejudge.worker.wire.Outbox;
import org.tilejudge.worker.wire.Reply;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.SubmissionCode;
import org.tilejudge.worker.wire.WorkerRequest;

/** Boots, and then runs one request after another until the judge is gone. All are for one submission. */
final class WorkerLoop {

    private WorkerLoop() {}

    static void serve() throws InterruptedException {
        serve(() -> {});
    }

    private static void serve(Runnable onceOurThreadsRun) throws InterruptedException {
        WorkingDirectory.claim();
        JudgeGone.beforeHalting(WorkingDirectory::remove);
        Inbox<WorkerRequest> inbox = openInbox();
        Outbox outbox = new Outbox(new FileOutputStream(FileDescriptor.out));
        Heap heap = new Heap(Long.getLong(ChildMain.MOST_KEPT, Long.MAX_VALUE));
        onceOurThreadsRun.run();
        WarmUp.perform(heap);
        heap.fit(Long.getLong(ChildMain.MEMORY_LIMIT));
        outbox.send(new Reply.Ready());
        LoadedCode code = new LoadedCode((SubmissionCode) inbox.take());
        while (true) {
            WorkerRequest next = inbox.take();
            if (next instanceof RunRequest request) {
                heap.tidy(request.budget().memoryBytes());
                outbox.send(new Supervisor(code, request, heap, outbox).supervise());
            } else {
                code = new LoadedCode((SubmissionCode) next);
            }
        }
    }

    static void count() throws InterruptedException {
        WarmUp.loadCommonClasses();
        serve(StepProfile::switchOn);
    }

    static void test() throws InterruptedException {
        serve(Jupiter::warmUp);
    }

    static void trainTester() throws IOException {
        Jupiter.warmUp();
        train();
    }

    static void train() throws IOException {
        openInbox();
        Heap heap = new Heap(Long.MAX_VALUE);
        WarmUp.perform(heap);
        WarmUp.rehearse(heap);
        WarmUp.loadCommonClasses();
    }

    private static Inbox<WorkerRequest> openInbox() {
        return Inbox.open(WorkerRequest::read);
    }
}
