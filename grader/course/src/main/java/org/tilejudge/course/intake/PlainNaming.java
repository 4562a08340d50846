package org.tilejudge.course.intake;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.judge.submission.Item;

/** A folder, archive or source for each student, whose name is their id: GitHub Classroom's clones, or one's own. */
final class PlainNaming implements Naming {
    /** We can't open these, but they are somebody's work. */
    private static final Pattern UNREAD_WORK = Pattern.compile("(?i).+\\.(rar|gz|java\\.txt)");
    /** The extension, and what a browser adds to a second download. */
    private static final Pattern ENDING =
            Pattern.compile("(?<=.)( ?\\(\\d+\\))?(\\.tar( ?\\(\\d+\\))?|\\.java)?\\.\\w+$");

    static boolean isWork(Item item) {
        return item.mayHoldCode() || UNREAD_WORK.matcher(item.name()).matches();
    }

    /** Each folder or archive is an attempt, and loose files are one together unless they only go with one of those. */
    static List<Attempt> attempts(List<Item> items) {
        Map<Boolean, List<Item>> whole =
                items.stream().collect(Collectors.partitioningBy(item -> item.isFolder() || item.isArchive()));
        List<Attempt> attempts = new ArrayList<>();
        whole.getOrDefault(true, List.of())
                .forEach(item -> attempts.add(new Attempt(item.name(), List.of(item), new Arrival.Unknown())));
        List<Item> loose = whole.getOrDefault(false, List.of());
        if (attempts.isEmpty() || loose.stream().anyMatch(Item::mayHoldCode)) {
            attempts.add(new Attempt(
                    loose.stream()
                            .filter(Item::mayHoldCode)
                            .findFirst()
                            .orElse(loose.get(0))
                            .name(),
                    loose,
                    new Arrival.Unknown()));
        } else {
            attempts.replaceAll(attempt -> attempt.with(loose));
        }
        return attempts;
    }

    @Override
    public List<Item> claim(List<Item> items) {
        Set<String> ids =
                items.stream().filter(PlainNaming::isWork).map(PlainNaming::id).collect(toSet());
        return items.stream().filter(item -> ids.contains(id(item))).toList();
    }

    @Override
    public List<NamedAttempt> sort(List<Item> claimed, Consumer<Notice> notices) {
        List<NamedAttempt> attempts = new ArrayList<>();
        claimed.stream()
                .collect(groupingBy(PlainNaming::id, TreeMap::new, Collectors.toList()))
                .forEach((id, own) ->
                        attempts(own).forEach(attempt -> attempts.add(new NamedAttempt(Person.of(id, ""), attempt))));
        return attempts;
    }

    static String id(Item item) {
        return item.isFolder() ? item.name() : ENDING.matcher(item.name()).replaceFirst("");
    }
}
