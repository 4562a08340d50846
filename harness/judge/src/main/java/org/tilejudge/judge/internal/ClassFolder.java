package org.tilejudge.judge.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import org.tilejudge.support.UserFiles;

/** ArchUnit reads only from disk. Files are numbered, since a class's name may not be spellable in this locale. */
public final class ClassFolder implements AutoCloseable {
    private final Path path = Files.createTempDirectory("tilejudge-classes");

    /** Writes these class files to a temporary folder. */
    public ClassFolder(Collection<byte[]> classFiles) throws IOException {
        try {
            int number = 0;
            for (byte[] classFile : classFiles) {
                Files.write(path.resolve(number++ + ".class"), classFile);
            }
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Returns the folder. */
    public Path path() {
        return path;
    }

    @Override
    public void close() {
        UserFiles.discard(path);
    }
}
