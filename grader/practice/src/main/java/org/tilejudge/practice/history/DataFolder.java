package org.tilejudge.practice.history;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tilejudge.support.UserFiles;

/** The user's folder for data that must be kept, unlike a cache. */
public final class DataFolder {

    private DataFolder() {}

    /** Returns the folder that the environment names, or else the usual one on the system of this {@code os.name}. */
    public static Path of(Map<String, String> environment, String system, Path home) {
        Function<String, Optional<Path>> named = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isEmpty())
                .map(UserFiles::of);
        Path usual = home.resolve(".local/share");
        if (system.startsWith("Windows")) {
            usual = named.apply("APPDATA").orElse(home.resolve("AppData/Roaming"));
        } else if (system.startsWith("Mac")) {
            usual = home.resolve("Library/Application Support");
        }
        // The XDG specification says to ignore a relative path.
        Path shared = named.apply("XDG_DATA_HOME").filter(Path::isAbsolute).orElse(usual);
        return named.apply("TILEJUDGE_DATA").orElse(shared.resolve("tilejudge"));
    }
}
