package org.tilejudge.course.intake;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.judge.submission.Item;

/** {@code Full Name_123_assignsubmission_file_}, as a folder or in front of each file. */
final class MoodleNaming implements Naming {
    private static final Pattern NAME = Pattern.compile("(.*)_(\\d+)_assignsubmission_[a-z]+(?:_(.*))?");

    @Override
    public List<Item> claim(List<Item> items) {
        return NamedItem.matching(items, NAME);
    }

    @Override
    public List<NamedAttempt> sort(List<Item> claimed, Consumer<Notice> notices) {
        return NamedItem.grouped(NamedItem.all(claimed, NAME), file -> file.part(2)).stream()
                .map(MoodleNaming::named)
                .toList();
    }

    private static NamedAttempt named(List<NamedItem> files) {
        NamedItem first = files.get(0);
        return new NamedAttempt(
                new Person(first.part(2), first.part(1), Set.of("moodle:" + first.part(2))),
                new Attempt(
                        first.item().name(),
                        files.stream().map(file -> file.original(3)).toList(),
                        null,
                        false));
    }
}
