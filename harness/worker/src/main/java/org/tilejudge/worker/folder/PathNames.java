package org.tilejudge.worker.folder;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the text of a path. Nothing here touches the disk. */
final class PathNames {

    /** Far below what any system can still delete. */
    static final int MOST_CHARS = 1000;

    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final Pattern DRIVE = Pattern.compile("[A-Za-z]:");

    /** Windows takes these for devices, or for another directory, wherever they stand. */
    private static final Pattern SPECIAL_ON_WINDOWS = Pattern.compile(
            "(?i)(^|/)((CON|PRN|AUX|NUL|CONIN\\$|CONOUT\\$|(COM|LPT)[\\d¹²³]) *(\\.[^/]*)?|[. ]+)(/|$)");

    private PathNames() {}

    /**
     * Returns the normalised path from the folder, with slashes, or {@code null} if the name leads out.
     *
     * @throws InvalidPathException if no file can have the name
     */
    static @Nullable String relative(String name) {
        Path path = WorkingDirectory.PATH
                .resolve(new File(name.replace('\\', '/')).toPath())
                .normalize();
        if (!path.startsWith(WorkingDirectory.PATH)) {
            return null;
        }
        String relative = WorkingDirectory.PATH.relativize(path).toString().replace(File.separatorChar, '/');
        boolean leadsOut = WINDOWS
                ? SPECIAL_ON_WINDOWS.matcher(relative).find()
                : DRIVE.matcher(name).lookingAt();
        return leadsOut || relative.length() > MOST_CHARS ? null : relative;
    }

    /** As {@link #relative}, and {@code null} too if no file can have the name. */
    static @Nullable String inside(String name) {
        try {
            return relative(name);
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /** Tells whether the system reads a name as {@link #relative} does. Before {@code ..} there could be a link. */
    static boolean isPlain(String name) {
        return !name.contains("..") && (WINDOWS || name.indexOf('\\') < 0);
    }

    /** Returns the directory of a relative path with its last slash, or an empty string. */
    static String directory(String relative) {
        return relative.substring(0, relative.lastIndexOf('/') + 1);
    }

    static File file(String relative) {
        return new File(WorkingDirectory.PATH.toFile(), relative);
    }
}
