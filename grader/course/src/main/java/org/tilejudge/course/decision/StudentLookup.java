package org.tilejudge.course.decision;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.Names;

/** Finds today's student for a stored one. It is stricter than the matching of files, since nobody checks it. */
public final class StudentLookup {
    private final Map<String, Set<Person>> byId = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Set<Person>> byAlias = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Set<Person>> byName = new HashMap<>();

    /** Takes today's class. */
    public StudentLookup(Collection<Person> students) {
        for (Person student : students) {
            add(byId, student.id(), student);
            student.aliases().forEach(alias -> add(byAlias, alias, student));
            add(byName, Names.key(student.name()), student);
        }
    }

    /**
     * Goes by a course system's number, then by any id, and last by the name. A new roster may bring ids of another
     * form, but a namesake whose id has the same form is somebody else.
     */
    public Optional<Person> find(Person stored) {
        Stream<Set<Person>> byNumber = stored.aliases().stream()
                .filter(alias -> alias.contains(":"))
                .sorted()
                .map(byAlias::get);
        Stream<Set<Person>> byAnyId = Stream.concat(
                        Stream.of(stored.id()), stored.aliases().stream().sorted())
                .flatMap(id -> Stream.of(byId.get(id), byAlias.get(id)));
        return Stream.concat(byNumber, byAnyId)
                .filter(found -> found != null && found.size() == 1)
                .flatMap(Set::stream)
                .findFirst()
                .or(() -> Optional.ofNullable(byName.get(Names.key(stored.name())))
                        .filter(found -> found.size() == 1 && !stored.id().contains("~"))
                        .map(found -> found.iterator().next())
                        .filter(found -> !form(found.id()).equals(form(stored.id()))));
    }

    private static String form(String id) {
        return id.replaceAll("\\d+", "0").replaceAll("\\p{L}+", "a");
    }

    private static void add(Map<String, Set<Person>> index, String key, Person student) {
        if (!key.isEmpty()) {
            index.computeIfAbsent(key, first -> new HashSet<>()).add(student);
        }
    }
}
