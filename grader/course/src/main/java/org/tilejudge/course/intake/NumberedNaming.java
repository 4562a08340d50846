package org.tilejudge.course.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.judge.submission.Item;

/** {@code 20270001-Name.zip}, as Chaoxing gives it and as students are told to name their files. */
final class NumberedNaming implements Naming {
    private static final Pattern NAME = Pattern.compile(
            "([A-Za-z]{0,3}\\d{6,})(?:[-_+\\s]+|(?=\\p{IsHan}))(\\p{IsHan}[\\p{IsHan}·]*|\\p{L}[\\p{L} ']*).*");

    /** A date in front of every name is no student's number. */
    @Override
    public List<Item> claim(List<Item> items) {
        List<NamedItem> all = NamedItem.all(items, NAME);
        long numbers = all.stream().map(file -> file.part(1)).distinct().count();
        long names = all.stream().map(file -> file.part(2)).distinct().count();
        return 2 * numbers > names ? all.stream().map(NamedItem::item).toList() : List.of();
    }

    /** Under one number, another name may be a classmate who has mistyped theirs. */
    @Override
    public List<NamedAttempt> sort(List<Item> claimed, Consumer<Notice> notices) {
        List<NamedAttempt> attempts = new ArrayList<>();
        for (List<NamedItem> own : NamedItem.grouped(
                NamedItem.all(claimed, NAME),
                file -> file.part(1) + file.part(2).strip())) {
            Person sender = Person.of(own.get(0).part(1), own.get(0).part(2).strip());
            PlainNaming.attempts(own.stream().map(NamedItem::item).toList())
                    .forEach(attempt -> attempts.add(new NamedAttempt(sender, attempt)));
        }
        return attempts;
    }
}
