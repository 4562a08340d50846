package org.tilejudge.course.student;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilejudge.message.Language;
import org.tilejudge.support.BundledFiles;

/** Puts the comments of the files that {@code init} writes into a reader's language. The code is the same in all. */
final class ProjectComments {

    private static final String CHINESE = "org/tilejudge/course/student/texts/comments.zh-CN.txt";

    private final Map<Pattern, String> translations = new LinkedHashMap<>();

    ProjectComments(Language language) {
        if (language == Language.CHINESE) {
            for (String pair : new String(BundledFiles.read(CHINESE), UTF_8).split("\n\n", -1)) {
                List<String> lines = pair.lines().toList();
                translations.put(acrossLines(lines.get(0)), String.join("\n", lines.subList(1, lines.size())));
            }
        }
    }

    /** Takes one of our own files, and never an instructor's. */
    String translate(String text) {
        String translated = text;
        for (Map.Entry<Pattern, String> pair : translations.entrySet()) {
            translated = pair.getKey().matcher(translated).replaceAll(Matcher.quoteReplacement(pair.getValue()));
        }
        return translated;
    }

    byte[] translate(byte[] file) {
        return translate(new String(file, UTF_8)).getBytes(UTF_8);
    }

    private static Pattern acrossLines(String words) {
        return Pattern.compile(
                Arrays.stream(words.split(" ")).map(Pattern::quote).collect(joining("[\\s*]+")));
    }
}
