package org.tilejudge.worker.folder;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.InvalidPathException;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/** One run's use of the working directory. Its files are written only when the run first names a path in it. */
public final class TestFolder {

    private static final int MOST_OBSERVATIONS = 60;

    private final Map<String, ByteBuffer> resources;
    private final Consumer<Runnable> uncharged;
    private final Set<String> observed = new HashSet<>();
    private volatile Map<String, ByteBuffer> testFiles = Map.of();
    private volatile String answerFile = "";
    private @Nullable Consumer<Observation> observer;
    private @Nullable DataFiles data;

    /** {@code null} until the folder is filled. */
    private volatile @Nullable FolderLimits limits;

    private volatile boolean changed;
    private int numbers;

    /** Takes the submission's files, and a way to do work that isn't charged to it. */
    public TestFolder(Map<String, ByteBuffer> resources, Consumer<Runnable> uncharged) {
        this.resources = resources;
        this.uncharged = uncharged;
    }

    /** Adds a program's files, and from now on reports which it uses. */
    public synchronized void prepare(Task.Main task, Consumer<Observation> newObserver) {
        testFiles = task.files();
        answerFile = task.answerFile();
        observer = newObserver;
    }

    /**
     * Returns the name to give the JDK for one that a submission gave, or {@code null} if that leads out.
     *
     * @throws InvalidPathException if no file can have the name
     */
    public synchronized @Nullable String locate(String name, Access access) {
        String relative = PathNames.relative(name);
        if (relative == null || (relative.isEmpty() && access == Access.CHANGE)) {
            return null;
        }
        FolderLimits filled = fill();
        String found = find(relative, access);
        File file = PathNames.file(found);
        changed |= !access.changesNothing();
        if (access == Access.CHANGE) {
            filled.hold(file);
            if (filled.hasLostTrack()) {
                throw new InvalidPathException(name, "full");
            }
        }
        observe(found, file, access);
        if (found.equals(relative) && PathNames.isPlain(name)) {
            return name;
        }
        return found.isEmpty() || new File(name).isAbsolute() ? file.getPath() : found;
    }

    /** Returns where a file or directory of the submission's lies. */
    public synchronized File fileOf(String resource) {
        return PathNames.file(data().place(resource));
    }

    /** Returns a file of the submission's as the test was given it, for which the folder needn't be filled. */
    public synchronized ByteBuffer read(String resource) {
        String place = data().place(resource);
        report(place, Observation.FileUsed.Use.READ);
        return testFiles.getOrDefault(place, requireNonNull(resources.get(resource)));
    }

    /** Counts from 1 in each run. */
    public synchronized int nextNumber() {
        return ++numbers;
    }

    /** Returns which of the folder's limits the run has passed, if any. */
    public Optional<Message> excess() {
        FolderLimits filled = limits;
        return changed && filled != null ? filled.excess() : Optional.empty();
    }

    /** Returns the file that the task wants back, if it exists. */
    public Optional<File> answer() {
        String relative = answerFile.isEmpty() ? null : PathNames.inside(answerFile);
        if (relative == null) {
            return Optional.empty();
        }
        if (testFiles.containsKey(relative)) {
            fill();
        }
        return Optional.of(PathNames.file(relative)).filter(File::isFile);
    }

    /** Deletes all that the run has left, and tells whether that worked. */
    public boolean close() {
        FolderLimits filled = limits;
        try {
            if (filled != null) {
                filled.release();
            }
            return WorkingDirectory.empty();
        } catch (IOException e) {
            return false;
        }
    }

    /** We can't know which directory the student ran the program in, so a path may lack its first parts. */
    private String find(String relative, Access access) {
        if (testFiles.containsKey(relative) || PathNames.file(relative).exists()) {
            return relative;
        }
        if (access.changesNothing()) {
            String file = data().endingWith(relative);
            String match = file != null ? file : data().endingWith(relative + "/");
            if (match != null && PathNames.file(match).exists() && PathNames.inside(match) != null) {
                return match;
            }
        }
        String directory = PathNames.directory(relative);
        String meant = PathNames.file(directory).exists() ? null : data().endingWith(directory);
        return meant == null || PathNames.inside(meant) == null
                ? relative
                : meant + relative.substring(directory.length());
    }

    private void observe(String relative, File file, Access access) {
        if (access == Access.WRITE) {
            report(relative, Observation.FileUsed.Use.WRITTEN);
        } else if (access.changesNothing() && !file.exists()) {
            report(relative, Observation.FileUsed.Use.MISSING);
        } else if (access == Access.READ && file.isFile()) {
            report(relative, Observation.FileUsed.Use.READ);
        }
    }

    private void report(String relative, Observation.FileUsed.Use use) {
        if (observer != null
                && observed.size() < MOST_OBSERVATIONS
                && observed.add(use.name().concat(relative))) {
            observer.accept(new Observation.FileUsed(relative, use));
        }
    }

    private DataFiles data() {
        if (data == null) {
            data = new DataFiles(resources);
        }
        return data;
    }

    private synchronized FolderLimits fill() {
        if (limits == null) {
            uncharged.accept(() -> {
                testFiles.forEach(WorkingDirectory::put);
                Map<String, ByteBuffer> own = data().byPlace();
                // An answer from the student's own machine must not pass for this run's, or stand before it.
                own.remove(answerFile);
                own.put(PathNames.directory(answerFile), ByteBuffer.allocate(0));
                own.forEach(WorkingDirectory::put);
                limits = new FolderLimits();
            });
        }
        return requireNonNull(limits);
    }
}
