package org.tilejudge.course.decision;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.intake.ClassList;

/** Finds whom a decision is about today. What was said of some work goes with it when that is credited to others. */
public final class DecisionOwners {
    private final StudentLookup lookup;
    private final Function<Attempt, String> checksums;
    private final Map<StoredStudent, Optional<Person>> known = new ConcurrentHashMap<>();
    private final Map<String, Map<Person, List<Attempt>>> byFile = new HashMap<>();
    private final Set<Person> handedIn = new HashSet<>();

    /**
     * Those for whom a decision holds.
     *
     * @param named those of its own students
     * @param heirs others who have its work now; a decision of their own goes first
     */
    record Owners(List<Person> named, List<Person> heirs) {
        List<Person> all() {
            return Stream.concat(named.stream(), heirs.stream()).toList();
        }
    }

    /** Takes today's class, and a way to get an attempt's checksum, which is seldom needed. */
    public DecisionOwners(List<ClassList.Entry> entries, Function<Attempt, String> checksums) {
        this.lookup =
                new StudentLookup(entries.stream().map(ClassList.Entry::student).toList());
        this.checksums = checksums;
        for (ClassList.Entry entry : entries) {
            for (Attempt attempt : entry.attempts()) {
                handedIn.add(entry.student());
                byFile.computeIfAbsent(attempt.label(), first -> new LinkedHashMap<>())
                        .computeIfAbsent(entry.student(), first -> new ArrayList<>())
                        .add(attempt);
            }
        }
    }

    Owners of(LoggedDecision logged) {
        List<Person> named = logged.students().stream()
                .flatMap(student -> known.computeIfAbsent(student, first -> lookup.find(first.person())).stream())
                .distinct()
                .toList();
        List<StoredAttempt> work = logged.goesWith();
        if (work.isEmpty()) {
            return new Owners(named, List.of());
        }
        List<Person> holding = named.stream()
                .filter(student -> work.stream().anyMatch(each -> holders(each).containsKey(student)))
                .toList();
        // Who gets one of several attempts gets no mark that was given for all.
        List<Person> heirs = holders(work.get(0)).keySet().stream()
                .filter(other -> !named.contains(other) && work.stream().allMatch(each -> has(other, each)))
                .toList();
        boolean isGone = work.stream()
                .allMatch(each -> holders(each).keySet().stream()
                        .noneMatch(other -> holding.contains(other) || has(other, each)));
        return new Owners(isGone ? named.stream().filter(handedIn::contains).toList() : holding, heirs);
    }

    private Map<Person, List<Attempt>> holders(StoredAttempt attempt) {
        return byFile.getOrDefault(attempt.file(), Map.of());
    }

    private boolean has(Person student, StoredAttempt stored) {
        return holders(stored).getOrDefault(student, List.of()).stream()
                .anyMatch(attempt -> checksums.apply(attempt).equals(stored.checksum()));
    }
}
