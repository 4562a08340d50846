package org.tilejudge.course.run;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Whom each course system gives a file of an uploaded zip to. */
final class Importers {
    private Importers() {}

    /** Takes the people behind each number: a participant's, or under team submissions a group's. */
    static List<String> moodle(String file, Map<Integer, List<String>> byNumber) {
        String[] words = file.split("_", 5);
        boolean valid = !file.matches("[.~].*")
                && words.length == 5
                && words[1].matches("\\d+")
                && (words[2] + "_" + words[3]).equals("assignsubmission_file");
        return valid ? byNumber.getOrDefault(Integer.valueOf(words[1]), List.of()) : List.of();
    }

    /** Takes the people behind each submission's attachment, which is written as its user, a slash and its number. */
    static List<String> canvas(String file, Map<String, List<String>> byAttachment) {
        List<String> words =
                Stream.of(file.split("_")).filter(word -> !word.equals("LATE")).toList();
        List<String> ids = words.get(0).equals("anon")
                ? words.stream().skip(1).limit(2).toList()
                : words.stream().filter(word -> word.matches("\\d+")).limit(2).toList();
        return words.get(words.size() - 1).startsWith("link")
                ? List.of()
                : byAttachment.getOrDefault(String.join("/", ids), List.of());
    }
}
