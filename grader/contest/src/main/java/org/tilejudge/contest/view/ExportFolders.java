package org.tilejudge.contest.view;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.PersonIndex;

/** Names each contestant's folder in a class, so that {@code grade} can take it for nobody else's. */
final class ExportFolders {

    private ExportFolders() {}

    /**
     * Returns the names by the contestants' numbers. An id is used only where it is plain: any other might be no file's
     * name, or be taken for a course system's.
     */
    static Map<Long, String> of(List<Entrant> contestants) {
        Map<Long, String> folders = new HashMap<>();
        contestants.forEach(each ->
                folders.put(each.number(), each.id().matches("[A-Za-z0-9]+") ? each.id() : "no-" + each.number()));
        for (int round = 1; ; round++) {
            PersonIndex<Entrant> roster = new PersonIndex<>(
                    contestants,
                    each -> new Person(each.id(), each.name(), Set.of(requireNonNull(folders.get(each.number()))), ""));
            List<Entrant> unclear = contestants.stream()
                    .filter(each -> !(roster.find(Person.of(requireNonNull(folders.get(each.number())), ""))
                                    instanceof PersonIndex.Match.One<Entrant> one
                            && one.found().equals(each)))
                    .toList();
            if (unclear.isEmpty()) {
                return folders;
            }
            // One word, since each of several could be somebody's name.
            for (Entrant each : unclear) {
                folders.put(each.number(), "no" + each.number() + "x".repeat(round));
            }
        }
    }
}
