package org.tilejudge.judge.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.UserFiles;

/** A folder of text files, in our jar or on disk. */
sealed interface ProblemFolder {

    /** Returns the names of the files that lie right in it. */
    List<String> names();

    String text(String name);

    ProblemFolder below(String name);

    /** Returns what to call one of its files in a message. */
    String place(String name);

    record Shipped(String path) implements ProblemFolder {
        @Override
        public List<String> names() {
            return BundledFiles.names(path).stream()
                    .filter(name -> !name.contains("/"))
                    .toList();
        }

        @Override
        public String text(String name) {
            return new String(BundledFiles.read(place(name)), UTF_8);
        }

        @Override
        public ProblemFolder below(String name) {
            return new Shipped(place(name));
        }

        @Override
        public String place(String name) {
            return path + "/" + name;
        }
    }

    /** Keeps the paths that it has listed, since a name may not be spellable in this locale. */
    final class OnDisk implements ProblemFolder {
        private static final Size MOST = Size.mib(8);

        private final Path path;
        private final Map<String, Path> files = new TreeMap<>();

        private final Set<String> folders = new TreeSet<>();

        OnDisk(Path path) {
            this.path = path;
            try (Stream<Path> entries = Files.list(path)) {
                entries.forEach(entry -> {
                    if (Files.isRegularFile(entry)) {
                        files.put(UserFiles.name(entry), entry);
                    } else if (Files.isDirectory(entry)) {
                        folders.add(UserFiles.name(entry));
                    }
                });
            } catch (IOException e) {
                throw BadInputException.unusable(path, e);
            }
        }

        @Override
        public List<String> names() {
            return List.copyOf(files.keySet());
        }

        @Override
        public String text(String name) {
            Path file = files.get(name);
            if (file == null) {
                throw BadInputException.of(Message.of("problem.file-missing", place(name)));
            }
            return UserFiles.text(file, (int) MOST.inMib());
        }

        @Override
        public OnDisk below(String name) {
            return new OnDisk(path.resolve(name));
        }

        /** Returns the names of the folders that lie right in it. */
        List<String> folders() {
            return List.copyOf(folders);
        }

        List<OnDisk> children() {
            return folders.stream().map(this::below).toList();
        }

        @Override
        public String place(String name) {
            return path + File.separator + name;
        }
    }
}
