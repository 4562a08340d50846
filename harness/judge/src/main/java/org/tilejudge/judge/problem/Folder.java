package org.tilejudge.judge.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.internal.io.Bundle;
import org.tilejudge.judge.internal.io.Places;

/** A folder of text files, in our jar or on disk. */
sealed interface Folder {

    /** Returns the names of the files that lie right in it. */
    List<String> names();

    String text(String name);

    Folder below(String name);

    /** Returns what to call one of its files in a message. */
    String place(String name);

    record Shipped(String path) implements Folder {
        @Override
        public List<String> names() {
            return Bundle.names(path).stream()
                    .filter(name -> !name.contains("/"))
                    .toList();
        }

        @Override
        public String text(String name) {
            return new String(Bundle.read(place(name)), UTF_8);
        }

        @Override
        public Folder below(String name) {
            return new Shipped(place(name));
        }

        @Override
        public String place(String name) {
            return path + "/" + name;
        }
    }

    /** Keeps the paths that it has listed, since a name may not be spellable in this locale. */
    final class OnDisk implements Folder {
        private static final Size MOST = Size.mib(8);

        private final Path path;
        private final Map<String, Path> files = new TreeMap<>();

        OnDisk(Path path) {
            this.path = path;
            try (Stream<Path> entries = Files.list(path)) {
                entries.filter(Files::isRegularFile).forEach(file -> files.put(Places.name(file), file));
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
                throw new BadInputException(place(name) + " is missing");
            }
            return Places.text(file, MOST);
        }

        @Override
        public Folder below(String name) {
            return new OnDisk(path.resolve(name));
        }

        @Override
        public String place(String name) {
            return path + File.separator + name;
        }
    }
}
