package org.tilejudge.judge.library;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.tilejudge.judge.Library;
import org.tilejudge.judge.Size;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Bytes;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.Yaml;

/** Reads libraries. Whatever is wrong with one is an {@link InputException}. */
public final class Libraries {
    /** The key that lists them in an assignment, a problem or a contest. */
    public static final String KEY = "libraries";

    private static final Size MOST_PACKED = Size.mib(16);
    private static final Size MOST_UNPACKED = Size.mib(48);
    private static final String CLASS = ".class";

    private Libraries() {}

    /** Reads a jar, which must have classes. */
    public static Library read(Path jar) {
        try (InputStream in = Files.newInputStream(UserFiles.existing(jar))) {
            byte[] bytes = in.readNBytes((int) MOST_PACKED.bytes() + 1);
            if (bytes.length > MOST_PACKED.bytes()) {
                throw new InputException(Message.of("support.file.too-large", jar, (int) MOST_PACKED.inMib()));
            }
            Library library = new Library(UserFiles.name(jar), ByteBuffer.wrap(bytes));
            if (classes(List.of(library)).isEmpty()) {
                throw new InputException(Message.of("program.library.no-classes", jar));
            }
            return library;
        } catch (IOException e) {
            throw InputErrors.unusable(jar, e);
        }
    }

    /** Reads those that a file lists, and tells of each one's path. */
    public static List<Library> listed(Yaml file, Path folder, Consumer<Path> paths) {
        return file.find(KEY).stream()
                .flatMap(listed -> listed.items().stream())
                .map(item -> item.as(typed -> {
                    Path jar = folder.resolve(UserFiles.of(typed));
                    paths.accept(jar);
                    return read(jar);
                }))
                .toList();
    }

    /** Returns the jars by paths in a folder {@code lib}, with a number before a name that comes twice. */
    public static SortedMap<String, byte[]> inFolder(List<Library> libraries) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (Library library : libraries) {
            String name = library.name().replaceAll("[^\\w.-]", "_").replaceFirst("(?i)(\\.jar)?$", ".jar");
            files.put(
                    "lib/" + (files.containsKey("lib/" + name) ? files.size() + "-" : "") + name,
                    Bytes.of(library.jar()));
        }
        return files;
    }

    /** Returns their class files by binary name. Of two for one class, the first counts. */
    public static Map<String, ByteBuffer> classes(List<Library> libraries) {
        Map<String, ByteBuffer> classes = new TreeMap<>();
        files(libraries, path -> path.endsWith(CLASS))
                .forEach((path, bytes) -> classes.put(
                        path.substring(0, path.length() - CLASS.length()).replace('/', '.'), bytes));
        return classes;
    }

    /** Returns their other files by path, less any sources. */
    public static Map<String, ByteBuffer> resources(List<Library> libraries) {
        return files(libraries, path -> !path.endsWith(CLASS) && !path.endsWith(".java"));
    }

    private static Map<String, ByteBuffer> files(List<Library> libraries, Predicate<String> wanted) {
        Map<String, ByteBuffer> files = new TreeMap<>();
        long room = MOST_UNPACKED.bytes();
        for (Library library : libraries) {
            try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(Bytes.of(library.jar())))) {
                for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                    byte[] bytes = zip.readNBytes((int) room + 1);
                    room -= bytes.length;
                    if (room < 0) {
                        throw new InputException(
                                Message.of("submission.limit.unpacked", library.name(), MOST_UNPACKED));
                    }
                    if (isContent(entry) && wanted.test(entry.getName())) {
                        files.putIfAbsent(entry.getName(), ByteBuffer.wrap(bytes));
                    }
                }
            } catch (IOException e) {
                throw new InputException(Message.of("program.library.damaged", library.name()), e);
            }
        }
        return files;
    }

    private static boolean isContent(ZipEntry entry) {
        return !entry.isDirectory() && !entry.getName().matches("META-INF/.*|__MACOSX/.*|module-info\\.class");
    }
}
