package org.tilejudge.course.intake;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.judge.submission.Item;

/**
 * {@code Full Name_123_assignsubmission_file_}, as a folder or in front of each file. A group has its own name and
 * number there, and the default group has no number.
 */
final class MoodleNaming implements Naming {
    private static final Pattern NAME = Pattern.compile("(.*?)(?:_(\\d+))?_assignsubmission_([a-z]+)(?:_(.*))?");
    /** What is typed into Moodle itself, beside any files. */
    private static final Set<String> NO_FILES = Set.of("onlinetext", "comments");

    @Override
    public List<Item> claim(List<Item> items) {
        return NamedItem.matching(items, NAME);
    }

    @Override
    public List<NamedAttempt> sort(List<Item> claimed, Consumer<Notice> notices) {
        Collection<List<NamedItem>> senders =
                NamedItem.grouped(NamedItem.all(claimed, NAME), file -> file.part(1) + "_" + file.part(2));
        // Under blind marking everybody has the site's word for a participant.
        List<String> names =
                senders.stream().map(files -> files.get(0).part(1)).distinct().toList();
        boolean blind = names.size() == 1 && (senders.size() > 1 || names.get(0).equals("Participant"));
        return senders.stream()
                .map(files -> named(files, blind ? "" : files.get(0).part(1)))
                .toList();
    }

    private static NamedAttempt named(List<NamedItem> files, String name) {
        NamedItem first = files.get(0);
        String number = first.part(2);
        return new NamedAttempt(
                number.isEmpty()
                        ? Person.of(first.part(1), name)
                        : new Person(number, name, Set.of(Person.MOODLE + number)),
                new Attempt(
                        first.item().name(),
                        files.stream()
                                .filter(file -> !NO_FILES.contains(file.part(3)))
                                .map(file -> file.original(4))
                                .toList(),
                        new Arrival.InMoodle(first.part(1), number)));
    }
}
