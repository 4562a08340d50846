package org.tilejudge.course.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.codec.JudgeBuild;
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Digests;

/** Judges only what it has not judged before in the same way. The judge's own faults are never kept. */
public final class CachingJudge implements Judge {

    private final Judge inner;
    private final ReportFolder folder;
    private final String setUp;
    private final Reuse reuse;
    private final Runnable closer;
    /** The jobs that this judge and its views have met. Each is judged once, so that team-mates get the same result. */
    private final Map<String, AtomicBoolean> judged;

    private enum Reuse {
        YES,
        NO
    }

    /** A refusal, as of a class that isn't there, took a compile to find out too. */
    private record Kept(@Nullable Result result, Message refusal) {}

    /** Keeps results in the folder. They are reused by this build on this JDK, where the same sandbox is asked for. */
    public CachingJudge(Judge inner, Sandbox sandbox, ReportFolder folder) {
        this(
                inner,
                folder,
                Digests.ofLines(JudgeBuild.id(), Runtime.version(), sandbox),
                Reuse.YES,
                new ConcurrentHashMap<>(),
                () -> {});
    }

    private CachingJudge(
            Judge inner,
            ReportFolder folder,
            String setUp,
            Reuse reuse,
            Map<String, AtomicBoolean> judged,
            Runnable closer) {
        this.closer = closer;
        this.judged = judged;
        this.inner = inner;
        this.folder = folder;
        this.setUp = setUp;
        this.reuse = reuse;
    }

    /** Returns a view that judges anew what was kept before this judge was made, and keeps that in place of the old. */
    public CachingJudge anew() {
        return new CachingJudge(inner, folder, setUp, Reuse.NO, judged, () -> {});
    }

    @Override
    public Judge series() {
        Judge series = inner.series();
        return new CachingJudge(series, folder, setUp, reuse, judged, series::close);
    }

    @Override
    public Result judge(Job job, Consumer<TestResult> onTest) {
        String key = Digests.ofLines(setUp, job.digest());
        Path file = folder.state("cache").resolve(key + ".json");
        AtomicBoolean isNew = judged.computeIfAbsent(key, first -> new AtomicBoolean());
        Kept kept;
        synchronized (isNew) {
            Optional<Kept> earlier = reuse == Reuse.YES || isNew.get() ? read(file) : Optional.empty();
            kept = earlier.orElseGet(() -> judgeAndKeep(job, file));
            isNew.compareAndSet(false, earlier.isEmpty());
        }
        if (kept.result == null) {
            throw BadInputException.of(kept.refusal);
        }
        kept.result.tests().forEach(onTest);
        return kept.result;
    }

    /** Leaves the judge that it wraps open, since that is its caller's. */
    @Override
    public void close() {
        closer.run();
    }

    private Kept judgeAndKeep(Job job, Path file) {
        Result result;
        try {
            result = inner.judge(job);
        } catch (InputException refused) {
            if (!Reasons.isAboutTheClassToRun(refused) && !Reasons.foundNoRun(refused)) {
                throw refused;
            }
            return write(file, new Kept(null, refused.reason()));
        }
        Kept kept = new Kept(result, Message.NONE);
        return result.verdict() == Verdict.JE ? kept : write(file, kept);
    }

    private Optional<Kept> read(Path file) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable(JudgeJson.MAPPER.readValue(Files.readAllBytes(file), Kept.class))
                    .filter(kept -> kept.result != null || kept.refusal != null);
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    private Kept write(Path file, Kept kept) {
        try {
            folder.replace(file, JudgeJson.MAPPER.writeValueAsBytes(kept));
            return kept;
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": " + e.getMessage(), e);
        }
    }
}
