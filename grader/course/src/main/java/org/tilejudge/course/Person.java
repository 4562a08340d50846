package org.tilejudge.course;

import java.util.HashSet;
import java.util.Set;

/**
 * A student, as one file or one row knows them.
 *
 * @param name empty if unknown
 * @param aliases their other ids; a course system's own number has its name in front, as in {@code canvas:123}
 */
public record Person(String id, String name, Set<String> aliases) {
    /** Copies the aliases. */
    public Person {
        aliases = Set.copyOf(aliases);
    }

    /** Returns somebody with one id. */
    public static Person of(String id, String name) {
        return new Person(id, name, Set.of());
    }

    /** Returns this person, also known by all the ids of another record of them. */
    public Person alsoKnownAs(Person other) {
        Set<String> all = new HashSet<>(aliases);
        all.addAll(other.aliases);
        // A course system's number counts only with its name in front, since it could be another student's id.
        if (other.aliases.stream().noneMatch(alias -> alias.endsWith(":" + other.id))) {
            all.add(other.id);
        }
        return new Person(id, name.isEmpty() ? other.name : name, all);
    }

    /** Writes the id and the name. */
    @Override
    public String toString() {
        return name.equals(id) ? id : (id + " " + name).strip();
    }
}
