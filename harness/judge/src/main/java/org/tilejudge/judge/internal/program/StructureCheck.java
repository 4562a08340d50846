package org.tilejudge.judge.internal.program;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.tilejudge.api.Solver;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.ClassFolder;
import org.tilejudge.judge.internal.sandbox.JudgeFaultException;
import org.tilejudge.message.Message;
import org.tilejudge.rules.RuleText;
import org.tilejudge.rules.StarterCode;
import org.tilejudge.rules.TemplateRules;
import org.tilejudge.rules.Violation;
import org.tilejudge.support.LruMap;

/** Runs the template's rules on a thread of its own, beside the tests. */
public final class StructureCheck {

    private static final String REFERENCE_PACKAGE = "org.tilejudge.reference";

    /** A submission's parts, examples and probes are all jobs on the same classes. */
    private static final Map<Checked, List<Violation>> RECENT = Collections.synchronizedMap(new LruMap<>(32));

    private final FutureTask<List<Finding>> task;

    private record Checked(Map<String, ByteBuffer> classes, Set<String> registered, String root) {}

    private StructureCheck(Callable<List<Finding>> check) {
        task = new FutureTask<>(check);
    }

    /** Starts checking. Plain programs have no rules. */
    public static StructureCheck start(Job job, Program program) {
        if (program.entry().kind() == EntryPoint.Kind.PROGRAM) {
            StructureCheck none = new StructureCheck(List::of);
            none.task.run();
            return none;
        }
        StructureCheck check = new StructureCheck(() -> check(job, program));
        new Thread(check.task, "tilejudge-structure").start();
        return check;
    }

    /**
     * Waits for the findings.
     *
     * @throws IOException if the rules could not be applied, which must never look like passing them
     */
    public List<Finding> findings() throws IOException {
        try {
            return task.get();
        } catch (ExecutionException e) {
            throw new JudgeFaultException(Message.of("program.rules-failed", String.valueOf(e.getCause())), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JudgeFaultException(Message.of("sandbox.interrupted"), e);
        }
    }

    private static List<Finding> check(Job job, Program program) throws IOException {
        Submission submission = job.submission();

        Set<String> registered = new HashSet<>(new MetaInfFiles(program.code().resources()).registered(Solver.class));
        if (program.isPartial()) {
            registered.retainAll(program.classes().byName().keySet());
        }
        String root =
                submission.origin() == Submission.Origin.REFERENCE ? REFERENCE_PACKAGE : TemplateRules.ROOT_PACKAGE;
        return violations(program, registered, root).stream()
                .filter(found -> !(found.needsAnotherFile() && isNoProject(submission)))
                .filter(found -> !new StarterCode(job.starter())
                        .accountsFor(
                                found,
                                submission.sources().getOrDefault(SourcePaths.find(found.file(), submission), "")))
                .map(found -> isNoProject(submission) ? found.withoutFolders() : found)
                .map(found -> new Finding(
                        found.rule(),
                        found.message(),
                        SourcePaths.find(found.file(), submission),
                        found.line(),
                        message(found.text())))
                .toList();
    }

    private static List<Violation> violations(Program program, Set<String> registered, String root) throws IOException {
        Checked checked = new Checked(program.classes().byName(), registered, root);
        List<Violation> found = RECENT.get(checked);
        if (found == null) {
            try (ClassFolder folder = new ClassFolder(program.classes().files())) {
                found = TemplateRules.check(folder.path(), registered, root);
            }
            RECENT.put(checked, found);
        }
        return found;
    }

    /** A lone file, even in a folder, or a course system's loose files, has no place for a services file. */
    private static boolean isNoProject(Submission submission) {
        List<String> paths = Stream.concat(submission.sources().keySet().stream(), submission.files().keySet().stream())
                .toList();
        return submission.origin() == Submission.Origin.LOOSE
                && (paths.stream().noneMatch(path -> path.contains("/"))
                        || (paths.size() == 1 && !("/" + paths.get(0)).contains("/src/")));
    }

    private static Message message(RuleText text) {
        return new Message(
                text.key(),
                text.arguments().stream()
                        .map(argument -> argument instanceof RuleText inner ? message(inner) : argument)
                        .toList());
    }
}
