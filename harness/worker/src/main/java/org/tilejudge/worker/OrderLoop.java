package org.tilejudge.worker;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import org.tilejudge.worker.meter.Heap;
import org.tilejudge.worker.steps.StepProfile;
import org.tilejudge.worker.wire.Code;
import org.tilejudge.worker.wire.Inbox;
import org.tilejudge.worker.wire.Order;
import org.tilejudge.worker.wire.Outbox;
import org.tilejudge.worker.wire.Reply;

/** Boots, takes one submission's code, then runs one order after another until the judge is gone. */
final class OrderLoop {

    private OrderLoop() {}

    static void serve() throws InterruptedException {
        serve(() -> {});
    }

    private static void serve(Runnable onceOurThreadsRun) throws InterruptedException {
        Inbox inbox = Inbox.open(Code::read, Order::read);
        Outbox outbox = new Outbox(new FileOutputStream(FileDescriptor.out));
        Heap heap = new Heap();
        onceOurThreadsRun.run();
        WarmUp.perform(heap);
        heap.fit(Long.getLong(ChildMain.MEMORY_LIMIT));
        outbox.send(new Reply.Ready());
        Code code = inbox.take(Code.class);
        while (true) {
            Order order = inbox.take(Order.class);
            heap.tidy(order.budget().memoryBytes());
            outbox.send(new Supervisor(code, order, heap, outbox).supervise());
        }
    }

    static void count() throws InterruptedException {
        WarmUp.loadCommonClasses();
        serve(StepProfile::switchOn);
    }

    static void train() {
        WarmUp.perform(new Heap());
        WarmUp.loadCommonClasses();
    }
}
