package org.tilejudge.course.store;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;

/**
 * The downloads that a report folder holds, the earliest first, as {@code downloads.json} lists them. One that is
 * given again keeps its place. A folder that has changed takes the place of its older copy, since its owner has edited
 * it. Any other is added, even an archive under an old name, since course systems always give the same name.
 */
public final class DownloadCopies {
    private static final String FILE = "downloads.json";
    private static final String FOLDER = "downloads";

    private final ReportFolder folder;
    private final List<Entry> entries = new ArrayList<>();
    private final Set<String> handedIn = new TreeSet<>();
    private final Map<Entry, DownloadFiles> given = new HashMap<>();

    /** Where a download was last given from, and the name of its copy, which is its checksum. */
    private record Entry(String path, String copy) {}

    /** With the ids of all who have had an attempt, so that none gets 0 when a folder is replaced. */
    private record Stored(int schema, List<Entry> downloads, List<String> handedIn) {}

    /**
     * Where a download can be read, and its own name.
     *
     * @param isNamed whether this run was given it, and not only an earlier one
     */
    public record Located(Path path, String name, boolean isNamed) {}

    private DownloadCopies(ReportFolder folder) {
        this.folder = folder;
    }

    /** Returns none, whatever the folder has. */
    public static DownloadCopies none(ReportFolder folder) {
        return new DownloadCopies(folder);
    }

    /** Reads the folder's. One from before copies were kept has its last download, if that is still there. */
    public static DownloadCopies read(ReportFolder folder) {
        DownloadCopies copies = new DownloadCopies(folder);
        Optional<Stored> stored = StoredJson.read(folder.state(FILE), Stored.class);
        stored.ifPresent(file -> {
            copies.entries.addAll(file.downloads);
            copies.handedIn.addAll(file.handedIn);
        });
        if (stored.isEmpty()) {
            LastRun.read(folder.file(""))
                    .filter(last -> new File(last.download()).exists())
                    .ifPresent(last -> copies.entries.add(new Entry(last.download(), "")));
        }
        return copies;
    }

    /** Returns where each was given from, or where the instructor's files that lay in it are now. */
    public List<Path> homes() {
        return entries.stream()
                .map(entry -> InputCopies.locate(folder.file(""), entry.path))
                .toList();
    }

    /** Returns the ids of those who had an attempt in an earlier run. */
    public Set<String> handedIn() {
        return Collections.unmodifiableSet(handedIn);
    }

    /**
     * Adds downloads, in their order, and returns where each of all can be read. Nothing is stored yet.
     *
     * @param instructors the files and folders that are no part of a download, wherever they lie
     */
    public List<Located> with(List<Path> downloads, Set<Path> instructors) {
        entries.replaceAll(entry -> hasCopy(entry) ? entry : fromOriginal(entry, instructors));
        List<Entry> named = new ArrayList<>();
        for (Path download : downloads) {
            Entry entry = listed(download, instructors);
            if (named.stream().noneMatch(other -> other.copy.equals(entry.copy))) {
                Predicate<Entry> isReplaced = old -> old.copy.equals(entry.copy) || isEditOf(old, entry);
                int place = IntStream.range(0, entries.size())
                        .filter(at -> isReplaced.test(entries.get(at)))
                        .findFirst()
                        .orElse(entries.size());
                entries.removeIf(isReplaced);
                entries.add(place, entry);
                named.add(entry);
            }
        }
        Iterator<Entry> inOrder = named.iterator();
        entries.replaceAll(entry -> named.contains(entry) ? inOrder.next() : entry);
        return entries.stream()
                .map(entry -> new Located(
                        given.containsKey(entry) ? UserFiles.of(entry.path) : copyOf(entry),
                        FilenameUtils.getName(entry.path),
                        named.contains(entry)))
                .toList();
    }

    /** Refuses to go on if these downloads lack one of which the folder has the only copy. */
    public void checkNoneIsLost() {
        for (Entry old : read(folder).entries) {
            if (hasCopy(old)
                    && entries.stream().noneMatch(entry -> entry.copy.equals(old.copy))
                    && !isStillThere(old)) {
                throw new InputException(Message.of("course.folder.only-copy", old.path, copyOf(old)));
            }
        }
    }

    /** Returns where the last was given from. */
    public Path last() {
        return UserFiles.of(entries.get(entries.size() - 1).path);
    }

    /** Copies those that are new, and deletes the copies that were replaced. */
    public void write(Collection<String> withAttempts) {
        try {
            Path copies = Files.createDirectories(folder.state(FOLDER));
            for (Entry entry : entries.stream().filter(each -> !hasCopy(each)).toList()) {
                Path draft = folder.draft();
                requireNonNull(given.get(entry)).copyTo(draft);
                Files.move(draft, copyOf(entry));
            }
            handedIn.addAll(withAttempts);
            StoredJson.write(folder, folder.state(FILE), new Stored(1, entries, List.copyOf(handedIn)));
            List<Path> kept = entries.stream().map(this::copyOf).toList();
            try (Stream<Path> all = Files.list(copies)) {
                all.filter(copy -> !kept.contains(copy)).forEach(UserFiles::discard);
            }
        } catch (IOException e) {
            throw InputErrors.unusable(folder.state(FOLDER), e);
        }
    }

    /** A folder that has none of its old entries left was emptied and filled with a further batch. */
    private boolean isEditOf(Entry old, Entry entry) {
        if (!old.path.equals(entry.path) || !new File(entry.path).isDirectory()) {
            return false;
        }
        try {
            return !hasCopy(old) || DownloadFiles.of(copyOf(old), Set.of()).overlaps(requireNonNull(given.get(entry)));
        } catch (IOException e) {
            throw InputErrors.unusable(copyOf(old), e);
        }
    }

    /** A folder may have been edited, but an archive that differs is another download under the same name. */
    private static boolean isStillThere(Entry entry) {
        try {
            return new File(entry.path).isDirectory()
                    || (new File(entry.path).exists()
                            && DownloadFiles.of(UserFiles.of(entry.path), Set.of())
                                    .checksum()
                                    .equals(entry.copy));
        } catch (IOException e) {
            throw InputErrors.unusable(entry.path, e);
        }
    }

    private Entry fromOriginal(Entry entry, Set<Path> instructors) {
        if (!new File(entry.path).exists()) {
            throw new InputException(Message.of("course.folder.copy-gone", entry.path, folder.state(FOLDER)));
        }
        return listed(UserFiles.of(entry.path), instructors);
    }

    private Entry listed(Path download, Set<Path> instructors) {
        try {
            DownloadFiles files = DownloadFiles.of(download, instructors);
            Entry entry = new Entry(download.toAbsolutePath().normalize().toString(), files.checksum());
            given.put(entry, files);
            return entry;
        } catch (IOException e) {
            throw InputErrors.unusable(
                    e instanceof FileSystemException fault ? String.valueOf(fault.getFile()) : download, e);
        }
    }

    private boolean hasCopy(Entry entry) {
        return entry.copy.matches("[0-9a-f]+-\\d+") && Files.exists(copyOf(entry));
    }

    private Path copyOf(Entry entry) {
        return folder.state(FOLDER).resolve(entry.copy);
    }
}
