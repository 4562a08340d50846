package org.tilejudge.judge.internal.sandbox;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Isolation;
import org.tilejudge.message.Message;

/** Boots workers under the strongest isolation that is wanted and works. The first boot settles which that is. */
final class Launcher {

    private static final String WORKER_UID = "TILEJUDGE_WORKER_UID";

    private final WorkerCache cache;
    private final Isolation wanted;
    private @Nullable Bubblewrap bubblewrap;
    private volatile @Nullable IsolationStatus status;

    Launcher(WorkerCache cache, Isolation wanted) {
        this.cache = cache;
        this.wanted = wanted;
    }

    /** Returns what the first boot found, if there has been one. */
    Optional<IsolationStatus> status() {
        return Optional.ofNullable(status);
    }

    WorkerProcess boot(Jvm jvm) throws IOException {
        synchronized (this) {
            if (status == null) {
                return first(jvm);
            }
        }
        return boot(jvm, bubblewrap);
    }

    private WorkerProcess first(Jvm jvm) throws IOException {
        Message obstacle = Message.NONE;
        if (wanted == Isolation.OS) {
            try {
                Bubblewrap found = Bubblewrap.find();
                WorkerProcess worker = boot(jvm, found);
                bubblewrap = found;
                status = new IsolationStatus(Isolation.OS, Message.NONE);
                return worker;
            } catch (IOException e) {
                obstacle = Message.reasonOf(e);
            }
        }
        WorkerProcess worker = boot(jvm, null);
        status = new IsolationStatus(Isolation.JVM, obstacle);
        return worker;
    }

    private WorkerProcess boot(Jvm jvm, @Nullable Bubblewrap wrapper) throws IOException {
        List<String> command = cache.command(jvm);
        try {
            return wrapper == null
                    ? WorkerProcess.boot(asWorkerUser(command), jvm.heap(), WorkerFolder.create(workerUid()))
                    : WorkerProcess.boot(asWorkerUser(wrapper.wrap(command, cache.files(jvm))), jvm.heap(), null);
        } catch (IOException e) {
            throw new JudgeFaultException(
                    wrapper == null
                            ? Message.of("sandbox.worker.no-start", Message.reasonOf(e))
                            : Bubblewrap.whyNoStart(Message.reasonOf(e), Bubblewrap.APPARMOR_SWITCH),
                    e);
        }
    }

    /** A judge that runs as root can keep its own files, such as an assignment's seed, from the workers. */
    private static List<String> asWorkerUser(List<String> command) {
        String uid = workerUid();
        List<String> prefix = uid.isEmpty()
                ? List.of()
                : List.of("setpriv", "--reuid=" + uid, "--regid=" + uid, "--clear-groups", "--no-new-privs", "--");
        return Stream.concat(prefix.stream(), command.stream()).toList();
    }

    private static String workerUid() {
        return requireNonNullElse(System.getenv(WORKER_UID), "");
    }
}
