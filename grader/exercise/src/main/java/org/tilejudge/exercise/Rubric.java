package org.tilejudge.exercise;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.support.Yaml;

/** The items that a person ticks to mark a part. */
public record Rubric(List<Item> items) {
    /** A part that is marked by its points alone. */
    public static final Rubric NONE = new Rubric(List.of());

    static final String KEY = "rubric";

    /**
     * One thing that work may have.
     *
     * @param id what a tick is stored as: its first wording, which stays when it is reworded at the desk
     * @param points below 0 for a fault
     */
    public record Item(String id, String text, Points points) {
        /** Tells whether it is a fault. */
        public boolean takes() {
            return points.hundredths() < 0;
        }
    }

    /** Copies the items. */
    public Rubric {
        items = List.copyOf(items);
    }

    static Rubric read(Yaml rubric, Points most) {
        return new Rubric(rubric.entries().entrySet().stream()
                .map(item -> new Item(
                        item.getKey(),
                        item.getKey(),
                        item.getValue().as(text -> Points.parseSigned(text).withinEitherWay(most))))
                .toList());
    }

    /** Tells whether it has only faults, which are then taken from the full points. */
    public boolean countsDown() {
        return !items.isEmpty() && items.stream().allMatch(Item::takes);
    }

    /** Returns the item with this id. */
    public Optional<Item> item(String id) {
        return items.stream().filter(item -> item.id.equals(id)).findFirst();
    }

    /** Returns this with an item in place of the one that has its id, or else at the end. */
    public Rubric with(Item changed) {
        return new Rubric(
                item(changed.id).isPresent()
                        ? items.stream()
                                .map(item -> item.id.equals(changed.id) ? changed : item)
                                .toList()
                        : Stream.concat(items.stream(), Stream.of(changed)).toList());
    }

    /** Returns this without an item. */
    public Rubric without(String id) {
        return new Rubric(items.stream().filter(item -> !item.id.equals(id)).toList());
    }
}
