package org.tilejudge.judge.internal.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Library;
import org.tilejudge.judge.internal.bytecode.CountingJdk;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.Bytes;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.ZipWriter;
import org.tilejudge.worker.ChildMain;

/** A folder with the children's jars and class data archives. It can be deleted whenever no judge runs. */
public final class WorkerCache implements AutoCloseable {

    private static final List<String> PACKAGES = List.of(
            "org/tilejudge/api",
            "org/tilejudge/message",
            "org/tilejudge/formats",
            "org/tilejudge/kit",
            "org/tilejudge/worker");
    private static final String JUNIT = "org/tilejudge/judge/junit";
    private static final int TRAINING_SECONDS = 60;

    private final Path jar;
    /** Opening JUnit's thousand classes too would be a tenth of a plain worker's start. */
    private final Path jarWithoutJUnit;

    private final @Nullable Path temporary;
    private final Map<String, Optional<Path>> archives = new ConcurrentHashMap<>();
    private @Nullable Path patch;

    private WorkerCache(Path folder, SortedMap<String, byte[]> classes, @Nullable Path temporary) throws IOException {
        String ours = checksum(classes.values());
        SortedMap<String, byte[]> junit = BundledFiles.files(JUNIT);
        this.jar = new CacheFile(folder, "children-" + ours + checksum(junit.values()), "jar")
                .findOrWrite(out -> writeJar(with(junit, classes), out));
        this.jarWithoutJUnit =
                new CacheFile(folder, "worker-" + ours, "jar").findOrWrite(out -> writeJar(classes, out));
        this.temporary = temporary;
    }

    /** Opens the user's cache, or a temporary one where that can't be written. */
    public static WorkerCache open() throws IOException {
        SortedMap<String, byte[]> classes = new TreeMap<>();

        for (String folder : PACKAGES) {
            BundledFiles.files(folder).forEach((name, bytes) -> classes.put(folder + "/" + name, bytes));
        }
        try {
            return new WorkerCache(Files.createDirectories(UserFiles.cache()).toRealPath(), classes, null);
        } catch (IOException | InvalidPathException unwritable) {
            Path folder = Files.createTempDirectory("tilejudge-cache").toRealPath();
            return new WorkerCache(folder, classes, folder);
        }
    }

    /** Returns the files that a child needs. */
    List<Path> files(Jvm jvm) {
        return Stream.of(Stream.of(jarOf(jvm)), archive(jvm).stream(), jvm.files().stream())
                .flatMap(files -> files)
                .toList();
    }

    /** Returns the patch that makes this JDK count steps, and first writes it if there is none. */
    public synchronized Path countingPatch() throws IOException {
        if (patch == null) {
            String key = checksum(BundledFiles.files("org/tilejudge/judge/internal/bytecode")
                            .values()) + "-" + key(jar);
            patch = besideTheJar("counting-" + key, "jar").findOrWrite(CountingJdk::write);
        }
        return patch;
    }

    /** Returns the command that starts a child. */
    List<String> command(Jvm jvm) throws IOException {
        if (!UserFiles.canSpell(jar.toString())) {
            throw new JudgeFaultException(Message.of("sandbox.cache.unspellable", requireNonNull(jar.getParent())));
        }
        return jvm.command(
                jarOf(jvm),
                archive(jvm).map(file -> "-XX:SharedArchiveFile=" + file).stream()
                        .toList());
    }

    /** Makes a child's class data archive if there is none, which takes seconds once and saves some on every start. */
    void train(Jvm jvm) {
        if (temporary != null
                || archive(jvm).isPresent()
                || archiveFile(jvm).find().isPresent()) {
            return;
        }
        try {
            // Should the JVM write nothing, the empty file keeps us from trying again.
            Path draft = Files.createFile(archiveFile(jvm).draft());
            List<String> command =
                    new ArrayList<>(jvm.command(jarOf(jvm), List.of("-XX:ArchiveClassesAtExit=" + draft)));
            command.add(ChildMain.TRAIN);
            Process training = ChildJvm.builder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            if (training.waitFor(TRAINING_SECONDS, TimeUnit.SECONDS) && training.exitValue() == 0) {
                archiveFile(jvm).adopt(draft);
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
            UserFiles.discard(temporary);
        }
    }

    private Path jarOf(Jvm jvm) {
        return jvm.role().equals(ChildMain.WORKER) ? jarWithoutJUnit : jar;
    }

    private Optional<Path> archive(Jvm jvm) {
        return archives.computeIfAbsent(
                jvm.role(),
                role -> archiveFile(jvm).find().filter(file -> file.toFile().length() > 0));
    }

    private CacheFile archiveFile(Jvm jvm) {
        return besideTheJar(jvm.role() + "-" + key(jarOf(jvm)), "jsa");
    }

    private CacheFile besideTheJar(String stem, String extension) {
        return new CacheFile(requireNonNull(jar.getParent()), stem, extension);
    }

    /** What is made from the jar holds for one JDK, and for the jar as it then was. */
    private static String key(Path jar) {
        return Integer.toHexString(Objects.hash(
                Jvm.HOME.toString(),
                Runtime.version().toString(),
                jar.toString(),
                jar.toFile().lastModified()));
    }

    private static String checksum(Collection<byte[]> files) {
        CRC32 checksum = new CRC32();
        files.forEach(checksum::update);
        return Long.toHexString(checksum.getValue());
    }

    private static SortedMap<String, byte[]> with(Map<String, byte[]> jars, SortedMap<String, byte[]> classes) {
        SortedMap<String, byte[]> all = new TreeMap<>(classes);
        Libraries.classes(jars.entrySet().stream()
                        .map(jar -> new Library(jar.getKey(), ByteBuffer.wrap(jar.getValue())))
                        .toList())
                .forEach((name, bytes) -> all.put(name.replace('.', '/') + ".class", Bytes.of(bytes)));
        return all;
    }

    private static void writeJar(SortedMap<String, byte[]> classes, OutputStream to) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, ChildMain.class.getName());
        manifest.getMainAttributes().putValue("Add-Exports", "java.management/sun.management");
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        manifest.write(text);
        new ZipWriter(to)
                .add(JarFile.MANIFEST_NAME, text.toByteArray())
                .addAll("", classes)
                .finish();
    }
}
