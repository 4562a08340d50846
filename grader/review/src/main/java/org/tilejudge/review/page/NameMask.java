package org.tilejudge.review.page;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.course.Person;

/** Takes students' names out of text, such as a file's name, for a marker who doesn't want to know them. */
final class NameMask {

    private NameMask() {}

    static String over(String text, Collection<Person> students) {
        String masked = text;
        for (Person student : students) {
            String words = Stream.of(
                            Stream.of(student.id()),
                            Stream.of(student.name().split("[^\\p{L}\\p{M}\\d]+")),
                            student.aliases().stream())
                    .flatMap(all -> all)
                    .filter(word -> word.length() > 1 || word.matches("\\p{IsIdeographic}"))
                    .sorted(Comparator.comparingInt(String::length).reversed())
                    .map(Pattern::quote)
                    .collect(joining("|"));
            masked = words.isEmpty() ? masked : masked.replaceAll("(?iu)" + words, "…");
        }
        return masked;
    }
}
