package org.tilejudge.judge.internal.program;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** The sources that declare a class that another declares too. */
final class Copies {
    private static final int MOST_PATH_CHARS = 200;

    /** A copy tends to lie deeper than its original, or to have a longer name. */
    private static final Comparator<String> ORIGINAL_FIRST = Comparator.<String>comparingLong(
                    path -> path.chars().filter(c -> c == '/').count())
            .thenComparingInt(String::length)
            .thenComparing(Comparator.naturalOrder());

    private final SourceSet sources;
    private final Map<String, List<String>> filesByType = new TreeMap<>();

    Copies(SourceSet sources) {
        this.sources = sources;
        sources.texts().keySet().stream()
                .filter(path -> !sources.isOurs(path))
                .sorted(ORIGINAL_FIRST)
                .forEach(path -> sources.declarations(path)
                        .keySet()
                        .forEach(type -> filesByType
                                .computeIfAbsent(type, first -> new ArrayList<>())
                                .add(path)));
        filesByType.values().removeIf(files -> files.size() == 1);
    }

    Map<String, List<String>> filesByType() {
        return filesByType;
    }

    Set<String> files() {
        return filesByType.values().stream().flatMap(List::stream).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns those that differ from another only in comments, layout and line ends. One of each kind stays, but an
     * IDE's untouched sample gives way to any class of its name. */
    Set<String> spare() {
        Set<String> seen = new HashSet<>();
        Set<String> spare = new TreeSet<>();
        for (String path : files().stream().sorted(ORIGINAL_FIRST).toList()) {
            if (!seen.add(sources.outline(path).withoutLayout())) {
                spare.add(path);
            }
        }
        Set<String> samples = HelloWorld.among(sources);
        filesByType.values().stream()
                .filter(files -> !samples.containsAll(files))
                .forEach(files -> files.stream().filter(samples::contains).forEach(spare::add));
        return spare;
    }

    /** Asks which is meant, since a guess could mark the wrong one. */
    void refuseAny() {
        filesByType.forEach((type, files) -> {
            throw new InputException(Message.of(
                    Reasons.DIFFERING_COPIES,
                    Texts.clip(type),
                    Texts.clip(files.get(0), MOST_PATH_CHARS),
                    Texts.clip(files.get(1), MOST_PATH_CHARS)));
        });
    }
}
