package org.tilejudge.course;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.tilejudge.support.Digests;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/**
 * A student, as one file or one row knows them.
 *
 * @param name empty if unknown
 * @param aliases their other ids; a course system's own number has its name in front, as in {@code canvas:123}
 * @param group the name of the group that they hand in with, or empty
 */
public record Person(String id, String name, Set<String> aliases, String group) {

    /** Stands before a number of Canvas's among the aliases. */
    public static final String CANVAS = "canvas:";

    /** Stands before a number of Moodle's. */
    public static final String MOODLE = "moodle:";

    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\d_-]+");
    private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");
    private static final int MOST_CHARS = 32;

    /** Copies the aliases. */
    public Person {
        aliases = Set.copyOf(aliases);
    }

    /** Takes somebody who is in no group. */
    public Person(String id, String name, Set<String> aliases) {
        this(id, name, aliases, "");
    }

    /** Returns somebody with one id. */
    public static Person of(String id, String name) {
        return new Person(id, name, Set.of());
    }

    /** Returns this person, also known by all the ids of another record of them, and in its group if it has one. */
    public Person alsoKnownAs(Person other) {
        Set<String> all = new HashSet<>(aliases);
        all.addAll(other.aliases);
        // A course system's number counts only with its name in front, since it could be another student's id.
        if (other.aliases.stream().noneMatch(alias -> alias.endsWith(":" + other.id))) {
            all.add(other.id);
        }
        return new Person(id, name.isEmpty() ? other.name : name, all, other.group.isEmpty() ? group : other.group);
    }

    /** Returns this person in a group. */
    public Person in(String otherGroup) {
        return new Person(id, name, aliases, otherGroup);
    }

    /** Returns this person under an id that isn't taken yet, and takes it. */
    public Person apartFrom(Set<String> taken) {
        String free = id;
        for (int copy = 2; !taken.add(free); copy++) {
            free = id + "~" + copy;
        }
        return new Person(free, name, aliases, group);
    }

    /** Tells whether both are in one group. */
    public boolean isInGroupWith(Person other) {
        return !group.isEmpty() && group.equalsIgnoreCase(other.group);
    }

    /** Returns the id as a file's name. One that can't be that as it is gets its hash too, so that no two meet. */
    public String fileName() {
        String safe = UNSAFE.matcher(Texts.clip(id, MOST_CHARS)).replaceAll("-");
        if (!UserFiles.canSpell(safe)) {
            safe = safe.replaceAll("\\P{ASCII}", "");
        }
        return safe.equals(id) && !DEVICE.matcher(safe).matches()
                ? safe
                : safe + "-" + Digests.ofLines(id).substring(0, 8);
    }

    /** Writes the id and the name. */
    @Override
    public String toString() {
        return name.equals(id) ? id : (id + " " + name).strip();
    }
}
