package org.tilejudge.course.intake;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilejudge.course.Person;
import org.tilejudge.judge.submission.Item;

/**
 * A file as Canvas names it: {@code lastfirst_LATE_123_4567_file}, with the user's number and the file's. A link or a
 * text is {@code lastfirst_123_link.html}, and under anonymous grading {@code LATE_anon_code} takes the user's place.
 *
 * @param number 0 for a link or a text
 * @param original the name that the student gave it, or empty for a link or a text
 */
record CanvasFile(Item item, Person sender, boolean late, long number, String original) {
    private static final String FILE = "_(?:(\\d{1,18})_(.+)|(?:link|text)\\.html)";
    private static final Pattern ANONYMOUS = Pattern.compile("((?:LATE|late)_)?(anon_\\p{Alnum}{5})" + FILE);
    private static final Pattern NAMED = Pattern.compile("(.*?)(_LATE|_late)?_(\\d{1,18})" + FILE);
    private static final Pattern NAME_ENDS_IN_A_NUMBER = Pattern.compile("(.*?_\\d+)()_(\\d{1,18})" + FILE);

    /** Takes the ids of the class, among which are Canvas's numbers if its gradebook was given. */
    static Optional<CanvasFile> of(Item item, Set<String> aliases) {
        Matcher anonymous = ANONYMOUS.matcher(item.name());
        if (anonymous.matches()) {
            return Optional.of(of(item, Person.of(anonymous.group(2), ""), anonymous, 1, 3));
        }
        Optional<CanvasFile> usual = named(item, NAMED);
        return named(item, NAME_ENDS_IN_A_NUMBER)
                .filter(other -> usual.isEmpty() || other.isLikelierThan(usual.get(), aliases))
                .or(() -> usual);
    }

    boolean isZip() {
        return original.matches("(?i).*\\.zip");
    }

    private static Optional<CanvasFile> named(Item item, Pattern pattern) {
        return Optional.of(pattern.matcher(item.name()))
                .filter(Matcher::matches)
                .map(name -> of(
                        item,
                        new Person(name.group(3), name.group(1), Set.of(Person.CANVAS + name.group(3))),
                        name,
                        2,
                        4));
    }

    private static CanvasFile of(Item item, Person sender, Matcher name, int lateGroup, int numberGroup) {
        return new CanvasFile(
                item,
                sender,
                !requireNonNullElse(name.group(lateGroup), "").isEmpty(),
                Long.parseLong(requireNonNullElse(name.group(numberGroup), "0")),
                requireNonNullElse(name.group(numberGroup + 1), ""));
    }

    /** {@code team_1_101_9001_A.java} could also be user 1's file {@code 9001_A.java}. */
    private boolean isLikelierThan(CanvasFile usual, Set<String> aliases) {
        boolean known = aliases.containsAll(sender.aliases());
        if (known != aliases.containsAll(usual.sender.aliases())) {
            return known;
        }
        return !usual.late && (usual.sender.id().length() < 3 || usual.original.matches("(link|text)\\.html"));
    }
}
