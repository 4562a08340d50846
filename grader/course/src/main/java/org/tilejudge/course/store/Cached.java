package org.tilejudge.course.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.marking.Assessor;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.codec.JudgeBuild;
import org.tilejudge.lab.Exam;
import org.tilejudge.message.InputException;
import org.tilejudge.support.Digests;

/** Judges only what it has not judged before, with this build on this JDK. The judge's own faults are never kept. */
public final class Cached implements Assessor {
    private final Assessor inner;
    private final OutFolder out;
    private final String setting;
    private final Reuse reuse;

    private enum Reuse {
        YES,
        NO
    }

    /** A refusal, as of a class that isn't there, took a compile to find out too. */
    private record Kept<T>(@Nullable T value, String refusal) {}

    /** Keeps its results in the folder. */
    public Cached(Assessor inner, OutFolder out) {
        this(inner, out, JudgeBuild.id() + " " + Runtime.version(), Reuse.YES);
    }

    private Cached(Assessor inner, OutFolder out, String setting, Reuse reuse) {
        this.inner = inner;
        this.out = out;
        this.setting = setting;
        this.reuse = reuse;
    }

    /** Returns a view that judges everything anew, and keeps that in place of the old. */
    public Cached anew() {
        return new Cached(inner, out, setting, Reuse.NO);
    }

    @Override
    public Result judge(Job job) {
        return remember(job.digest(), Result.class, () -> inner.judge(job), Result::verdict);
    }

    @Override
    public Exam.Outcome examine(Exam exam) {
        return remember(exam.digest(), Exam.Outcome.class, () -> inner.examine(exam), Exam.Outcome::verdict);
    }

    private <T> T remember(String digest, Class<T> type, Supplier<T> work, Function<T, Verdict> verdict) {
        Path file = out.state("cache").resolve(Digests.ofLines(setting, digest) + ".json");
        Kept<T> kept = read(file, type).orElseGet(() -> {
            Kept<T> made = attempt(work);
            if (made.value == null || verdict.apply(made.value) != Verdict.JE) {
                write(file, made);
            }
            return made;
        });
        if (kept.value == null) {
            throw new InputException(kept.refusal);
        }
        return kept.value;
    }

    private static <T> Kept<T> attempt(Supplier<T> work) {
        try {
            return new Kept<>(work.get(), "");
        } catch (InputException refused) {
            return new Kept<>(null, String.valueOf(refused.getMessage()));
        }
    }

    private <T> Optional<Kept<T>> read(Path file, Class<T> type) {
        if (reuse == Reuse.NO || !Files.exists(file)) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable(Stored.MAPPER.readValue(
                    Files.readAllBytes(file),
                    Stored.MAPPER.getTypeFactory().constructParametricType(Kept.class, type)));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    private void write(Path file, Kept<?> kept) {
        try {
            out.replace(file, Stored.MAPPER.writeValueAsBytes(kept));
        } catch (IOException e) {
            throw new UncheckedIOException("can't write " + file, e);
        }
    }
}
