package org.tilejudge.course.intake;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tilejudge.judge.submission.Item;

/** An item, and the parts of its name. */
record NamedItem(Item item, MatchResult parts) {
    static List<NamedItem> all(List<Item> items, Pattern pattern) {
        List<NamedItem> named = new ArrayList<>();
        for (Item item : items) {
            Matcher matcher = pattern.matcher(item.name());
            if (matcher.matches()) {
                named.add(new NamedItem(item, matcher));
            }
        }
        return named;
    }

    static List<Item> matching(List<Item> items, Pattern pattern) {
        return items.stream()
                .filter(item -> pattern.matcher(item.name()).matches())
                .toList();
    }

    static Collection<List<NamedItem>> grouped(List<NamedItem> all, Function<NamedItem, String> key) {
        return all.stream()
                .collect(groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** Returns a group of the pattern, or empty text. */
    String part(int group) {
        return requireNonNullElse(parts.group(group), "");
    }

    /** Returns the item under the name that this group has kept. */
    Item original(int group) {
        return part(group).isEmpty() ? item : item.renamed(part(group));
    }
}
