package org.tilejudge.judge.internal.sandbox;

import static java.util.Objects.requireNonNullElse;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.internal.io.Bundle;
import org.tilejudge.judge.internal.io.Places;
import org.tilejudge.worker.ChildMain;

/** A folder with the children's jar and class data archives. It can be deleted whenever no judge runs. */
public final class Cache implements AutoCloseable {

    private static final List<String> PACKAGES =
            List.of("org/tilejudge/api", "org/tilejudge/formats", "org/tilejudge/worker");
    private static final int TRAINING_SECONDS = 60;

    private final Path jar;
    private final @Nullable Path temporary;

    private Cache(Path jar, @Nullable Path temporary) {
        this.jar = jar;
        this.temporary = temporary;
    }

    /** Opens the user's cache, or a temporary one where that can't be written. */
    public static Cache open() throws IOException {
        SortedMap<String, byte[]> classes = new TreeMap<>();
        CRC32 checksum = new CRC32();
        for (String folder : PACKAGES) {
            Bundle.files(folder).forEach((name, bytes) -> classes.put(folder + "/" + name, bytes));
        }
        classes.values().forEach(checksum::update);
        String name = "worker-" + Long.toHexString(checksum.getValue()) + ".jar";
        try {
            return new Cache(
                    withJar(Files.createDirectories(home()).toRealPath().resolve(name), classes), null);
        } catch (IOException | InvalidPathException unwritable) {
            Path folder = Files.createTempDirectory("tilejudge-cache").toRealPath();
            return new Cache(withJar(folder.resolve(name), classes), folder);
        }
    }

    /** Returns the files that a child needs. */
    List<Path> files(Jvm jvm) {
        return hasArchive(jvm) ? List.of(jar, archive(jvm)) : List.of(jar);
    }

    /** Returns the command that starts a child. */
    List<String> command(Jvm jvm) {
        return jvm.command(jar, hasArchive(jvm) ? List.of("-XX:SharedArchiveFile=" + archive(jvm)) : List.of());
    }

    /** Makes a child's class data archive if there is none, which takes seconds once and saves some on every start. */
    void train(Jvm jvm) {
        if (temporary != null || Files.exists(archive(jvm))) {
            return;
        }
        try {
            // Should the JVM write nothing, the empty file keeps us from trying again.
            Path draft = Files.createTempFile(jar.getParent(), "draft", ".tmp");
            List<String> command = new ArrayList<>(jvm.command(jar, List.of("-XX:ArchiveClassesAtExit=" + draft)));
            command.add(ChildMain.TRAIN);
            Process training = Child.builder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            if (training.waitFor(TRAINING_SECONDS, TimeUnit.SECONDS) && training.exitValue() == 0) {
                Files.move(draft, archive(jvm), StandardCopyOption.ATOMIC_MOVE);
            }
            training.destroyForcibly();
            Files.deleteIfExists(draft);
        } catch (IOException withoutIt) {
            // Children only start a little slower.
            return;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        if (temporary != null) {
            Places.discard(temporary);
        }
    }

    private boolean hasArchive(Jvm jvm) {
        return archive(jvm).toFile().length() > 0;
    }

    /** An archive holds for one JDK, and for the jar as it was when the archive was made. */
    private Path archive(Jvm jvm) {
        int key = Objects.hash(
                Jvm.HOME.toString(),
                Runtime.version().toString(),
                jar.toString(),
                jar.toFile().lastModified());
        return jar.resolveSibling(jvm.role() + "-" + Integer.toHexString(key) + ".jsa");
    }

    private static Path home() {
        String chosen = System.getenv("TILEJUDGE_CACHE");
        if (chosen != null && !chosen.isEmpty()) {
            return Path.of(chosen);
        }
        String shared = requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
        return shared.isEmpty()
                ? Path.of(System.getProperty("user.home"), ".cache", "tilejudge")
                : Path.of(shared, "tilejudge");
    }

    private static Path withJar(Path jar, SortedMap<String, byte[]> classes) throws IOException {
        if (Files.isReadable(jar)) {
            return jar;
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, ChildMain.class.getName());
        manifest.getMainAttributes().putValue("Add-Exports", "java.management/sun.management");
        Path draft = Files.createTempFile(jar.getParent(), "draft", ".tmp");
        try (JarOutputStream out =
                new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)), manifest)) {
            for (Map.Entry<String, byte[]> file : classes.entrySet()) {
                out.putNextEntry(new JarEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        return Files.move(draft, jar, StandardCopyOption.ATOMIC_MOVE);
    }
}
