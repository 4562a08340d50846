package org.tilejudge.course.sheet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.tilejudge.course.Person;

/** Finds the members of a class's groups. */
public final class GroupIndex {
    private final Map<String, List<Person>> members = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, List<String>> byKey;
    private final PersonIndex<String> names;

    /** Indexes the groups that these students are in. */
    public GroupIndex(Collection<Person> students) {
        students.stream()
                .filter(student -> !student.group().isEmpty())
                .forEach(student -> members.computeIfAbsent(student.group(), first -> new ArrayList<>())
                        .add(student));
        byKey = members.keySet().stream()
                .filter(group -> !Names.key(group).isEmpty())
                .collect(groupingBy(Names::key));
        names = new PersonIndex<>(members.keySet(), GroupIndex::spellings);
    }

    /** Tells whether nobody is in a group. */
    public boolean isEmpty() {
        return members.isEmpty();
    }

    /** Returns the names of the groups. */
    public Set<String> names() {
        return members.keySet();
    }

    /** Returns all who are in a student's group, or else that student alone. */
    public List<Person> around(Person student) {
        return members.getOrDefault(student.group(), List.of(student));
    }

    /** Returns the members of the group with this name, or nobody. A file's name loses some punctuation. */
    public List<Person> named(String name) {
        if (members.containsKey(name)) {
            return members.get(name);
        }
        return only(byKey.getOrDefault(Names.key(name), List.of()));
    }

    /** Returns the members of the one group whose name stands in a file's name, or nobody. */
    public List<Person> within(String label) {
        return only(List.copyOf(names.allIn(label)));
    }

    private List<Person> only(List<String> groups) {
        return groups.size() == 1 ? requireNonNull(members.get(groups.get(0))) : List.of();
    }

    /** A group that is called 3 or B has a word in front of that in a file's name. Alone, that could be anything. */
    private static Person spellings(String group) {
        String key = Names.key(group);
        return key.length() > 2
                ? Person.of("", key)
                : new Person("", "group " + key, Set.of("team" + key, "team-" + key, "team_" + key, "第" + key + "组"));
    }
}
