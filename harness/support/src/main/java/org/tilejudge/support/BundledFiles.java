package org.tilejudge.support;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** The files that ship with us, whether in one jar, in several, or in a build's folders. */
public final class BundledFiles {

    /** Listing a folder of a jar means going through all of its entries. */
    private static final Map<String, SortedSet<String>> LISTED = new ConcurrentHashMap<>();

    private BundledFiles() {}

    /** Returns every file below a folder of the class path, by its path from there. */
    public static SortedMap<String, byte[]> files(String folder) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (String name : names(folder)) {
            files.put(name, read(folder + "/" + name));
        }
        return files;
    }

    /** Returns the paths of the files below a folder of the class path. */
    public static SortedSet<String> names(String folder) {
        return LISTED.computeIfAbsent(folder, first -> Collections.unmodifiableSortedSet(list(folder)));
    }

    private static SortedSet<String> list(String folder) {
        try {
            // A build's test classes mirror our folders, and come first.
            List<URL> found =
                    Collections.list(BundledFiles.class.getClassLoader().getResources(folder + "/"));
            if (found.isEmpty()) {
                throw new IllegalStateException(folder + " is missing from the class path");
            }
            URL url = found.get(found.size() - 1);
            return url.openConnection() instanceof JarURLConnection jar
                    ? names(jar.getJarFile(), folder + "/")
                    : new TreeSet<>(UserFiles.below(Path.of(url.toURI())).keySet());
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("can't list " + folder, e);
        }
    }

    /** Returns one file of the class path. */
    public static byte[] read(String path) {
        try (InputStream in = requireNonNull(BundledFiles.class.getClassLoader().getResourceAsStream(path), path)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static SortedSet<String> names(JarFile jar, String prefix) {
        SortedSet<String> names = new TreeSet<>();
        for (Enumeration<JarEntry> entries = jar.entries(); entries.hasMoreElements(); ) {
            JarEntry entry = entries.nextElement();
            if (entry.getName().startsWith(prefix) && !entry.isDirectory()) {
                names.add(entry.getName().substring(prefix.length()));
            }
        }
        return names;
    }
}
