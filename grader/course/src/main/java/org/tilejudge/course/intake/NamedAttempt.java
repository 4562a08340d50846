package org.tilejudge.course.intake;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.judge.submission.Item;

/** An attempt, and who its names say it is from. */
record NamedAttempt(Person sender, Attempt attempt) {
    private static final Pattern NUMBER = Pattern.compile("(?<!\\p{Alnum})[A-Za-z]{0,3}\\d{6,}(?!\\d)");
    private static final Pattern DATE = Pattern.compile("(20)?\\d\\d(0[1-9]|1[0-2])(0[1-9]|[12]\\d|3[01])");

    /** Tells whether a course system gives only its own number for the sender. */
    boolean isBlind() {
        return sender.name().isEmpty() && !sender.aliases().isEmpty();
    }

    /** Returns the names that students chose themselves, in which they may list who they are. */
    List<String> ownNames() {
        if (attempt.arrival() instanceof Arrival.Unknown) {
            return List.of(attempt.label());
        }
        return attempt.files().stream()
                .flatMap(file -> file.isFolder() ? file.children().stream() : Stream.of(file))
                .map(Item::name)
                .filter(name -> !name.endsWith(".java"))
                .toList();
    }

    /** Returns what look like the student numbers in its name: all of one length, and none a date. */
    List<String> studentNumbers() {
        List<String> numbers =
                ownNames().stream().flatMap(NamedAttempt::numbersIn).distinct().toList();
        return numbers.stream()
                .filter(number -> number.length() == numbers.get(0).length())
                .toList();
    }

    static Stream<String> numbersIn(String name) {
        return NUMBER.matcher(name)
                .results()
                .map(MatchResult::group)
                .filter(DATE.asMatchPredicate().negate());
    }
}
