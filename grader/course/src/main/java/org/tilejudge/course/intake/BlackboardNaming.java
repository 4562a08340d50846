package org.tilejudge.course.intake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.judge.submission.Item;
import org.tilejudge.support.Times;

/** {@code Assignment_username_attempt_2027-01-15-23-05-09_file}, and a receipt that ends after the time. */
final class BlackboardNaming implements Naming {
    private static final Pattern NAME = Pattern.compile("(.+)_(?:attempt|尝试)_(\\d{4}(?:-\\d\\d){5})(?:_(.+)|\\.txt)");
    /** As in {@code Name: Full Name (username)}, in the site's language. */
    private static final Pattern RECEIPT = Pattern.compile("[^:：]+[:：]\\s*(.*?)\\s*\\(([^()]+)\\)\\s*");

    @Override
    public List<Item> claim(List<Item> items) {
        return NamedItem.matching(items, NAME);
    }

    @Override
    public List<NamedAttempt> sort(List<Item> claimed, Consumer<Notice> notices) {
        List<NamedItem> all = NamedItem.all(claimed, NAME);
        // Both the title and a username may have underscores, so the title is what all names start with.
        String shared = all.stream()
                .map(file -> file.part(1))
                .reduce(BlackboardNaming::sharedStart)
                .orElse("");
        int title = shared.lastIndexOf('_') + 1;
        List<NamedAttempt> attempts = new ArrayList<>();
        for (List<NamedItem> own : NamedItem.grouped(all, file -> file.part(1))) {
            Person sender = own.stream()
                    .flatMap(file -> receipt(file).stream())
                    .findFirst()
                    .orElseGet(() -> Person.of(own.get(0).part(1).substring(title), ""));
            NamedItem.grouped(own, file -> file.part(2))
                    .forEach(files -> attempts.add(new NamedAttempt(sender, attempt(files))));
        }
        return attempts;
    }

    private static Attempt attempt(List<NamedItem> files) {
        NamedItem first = files.get(0);
        return new Attempt(
                first.item().name().substring(0, first.parts().end(2)),
                files.stream()
                        .filter(file -> !file.part(3).isEmpty())
                        .map(file -> file.original(3))
                        .toList(),
                new Arrival.At(Times.parse(first.part(2))));
    }

    private static Optional<Person> receipt(NamedItem file) {
        return Optional.of(file)
                .filter(named -> named.part(3).isEmpty())
                .flatMap(named -> named.item().firstLine())
                .map(RECEIPT::matcher)
                .filter(line -> line.matches() && file.part(1).endsWith("_" + line.group(2)))
                .map(line -> Person.of(line.group(2), line.group(1)));
    }

    private static String sharedStart(String some, String other) {
        int differs = Arrays.mismatch(some.toCharArray(), other.toCharArray());
        return differs < 0 ? some : some.substring(0, differs);
    }
}
