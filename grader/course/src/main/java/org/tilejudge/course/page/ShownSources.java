package org.tilejudge.course.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tilejudge.course.marking.LineComment;

/**
 * As much of a student's code as a page has room for, the commented files first. No comment is left out.
 *
 * @param elsewhere the comments on files that aren't shown
 * @param filesLeftOut how many sources there was no room for
 */
record ShownSources(List<Source> sources, List<LineComment> elsewhere, int filesLeftOut) {
    static final int MOST_LINES = 5000;
    private static final int MOST_CHARS = 300_000;

    /** The start of a file, which is mostly all of it. */
    record Source(CodeListing listing, long linesLeftOut) {}

    static ShownSources of(Map<String, String> sources, List<LineComment> comments) {
        Map<String, List<LineComment>> byPath = new HashMap<>();
        List<LineComment> elsewhere = new ArrayList<>();
        for (LineComment comment : comments) {
            // A comment on src/Main.java also ends in Main.java.
            sources.keySet().stream()
                    .filter(path -> CodeListing.isOn(comment, path))
                    .max(Comparator.comparingInt(String::length))
                    .map(path -> byPath.computeIfAbsent(path, first -> new ArrayList<>()))
                    .orElse(elsewhere)
                    .add(comment);
        }
        List<String> paths = sources.keySet().stream()
                .sorted(Comparator.comparing((String path) -> !byPath.containsKey(path))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        List<Source> shown = new ArrayList<>();
        Room room = new Room();
        for (String path : paths) {
            String whole = sources.getOrDefault(path, "");
            List<LineComment> own = byPath.getOrDefault(path, List.of());
            String start = room.take(whole);
            if (start.isEmpty() && !whole.isEmpty()) {
                elsewhere.addAll(own);
            } else {
                shown.add(new Source(
                        new CodeListing(path, start, own),
                        whole.lines().count() - start.lines().count()));
            }
        }
        return new ShownSources(shown, elsewhere, sources.size() - shown.size());
    }

    boolean isEmpty() {
        return sources.isEmpty() && elsewhere.isEmpty() && filesLeftOut == 0;
    }

    private static final class Room {
        private int lines = MOST_LINES;
        private int chars = MOST_CHARS;

        /** Returns as many whole lines as still fit. */
        String take(String text) {
            StringBuilder taken = new StringBuilder();
            for (String line : text.lines().limit(lines).toList()) {
                if (line.length() > chars) {
                    break;
                }
                taken.append(line).append('\n');
                chars -= line.length();
                lines--;
            }
            return taken.toString();
        }
    }
}
