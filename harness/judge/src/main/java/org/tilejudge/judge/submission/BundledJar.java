package org.tilejudge.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.tilejudge.message.InputException;
import org.tilejudge.support.JavaSource;

/** A jar that lies beside a submission's sources, which may be a library, a backup, or their own build. */
final class BundledJar {
    private BundledJar() {}

    /**
     * Tells whether the sources among these files name a class of the jar's, with its package, that they don't declare.
     */
    static boolean isNeeded(byte[] jar, Map<String, byte[]> files) throws IOException {
        Set<String> words = new HashSet<>();
        Set<String> declared = new HashSet<>();
        files.forEach((path, bytes) -> {
            if (FileRole.of(path) == FileRole.SOURCE) {
                JavaSource source = new JavaSource(new String(bytes, UTF_8));
                words.addAll(source.words());
                declared.addAll(source.types());
            }
        });
        try (Archive archive = new Archive("", new SeekableInMemoryByteChannel(jar), UTF_8)) {
            return archive.directory().stream()
                    .map(Archive::path)
                    .filter(path -> FileRole.of(path) == FileRole.CLASS)
                    .map(path -> path.substring(0, path.lastIndexOf('.')).replace('/', '.'))
                    .anyMatch(name -> !declared.contains(name) && words.containsAll(List.of(name.split("\\.", -1))));
        } catch (InputException damaged) {
            return false;
        }
    }
}
