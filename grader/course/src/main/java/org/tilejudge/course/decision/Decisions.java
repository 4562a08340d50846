package org.tilejudge.course.decision;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.PersonIndex;

/** What a log of decisions comes to for today's class. Of each topic, the last that isn't undone is in force. */
public final class Decisions {
    /** Nothing has been decided. */
    public static final Decisions NONE = new Decisions(List.of(), List.of());

    private final List<LoggedDecision> log;
    private final Map<StoredStudent, Optional<Person>> owners = new HashMap<>();
    private final Set<Integer> undone = new HashSet<>();
    private final Map<Subject, LoggedDecision> latest = new HashMap<>();
    private final Map<Optional<Person>, Map<String, LoggedDecision>> inForce = new HashMap<>();

    /** A topic of one student, or of the class. */
    private record Subject(Optional<Person> student, String topic) {}

    /** Takes the whole log, in its order. */
    public Decisions(List<LoggedDecision> log, List<Person> students) {
        this.log = List.copyOf(log);
        PersonIndex<Person> index = new PersonIndex<>(students, Function.identity());
        for (LoggedDecision logged : log) {
            logged.students().forEach(student -> owners.computeIfAbsent(student, first -> first.in(index)));
            if (logged.decision() instanceof Decision.Undo undo) {
                undone.add(undo.number());
            }
        }
        for (LoggedDecision logged : log) {
            for (Subject subject : subjects(logged)) {
                latest.put(subject, logged);
                if (!isUndone(logged) && !(logged.decision() instanceof Decision.Undo)) {
                    inForce.computeIfAbsent(subject.student, first -> new LinkedHashMap<>())
                            .put(subject.topic, logged);
                }
            }
        }
    }

    /** Returns every decision, the earliest first. */
    public List<LoggedDecision> log() {
        return log;
    }

    /** Returns the decisions of one kind that are in force for a student, or with {@code null} for the class. */
    public <T extends Decision> Stream<T> of(@Nullable Person student, Class<T> kind) {
        return inForce(student).stream()
                .map(LoggedDecision::decision)
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    /** Returns all that is in force for a student, or with {@code null} for the class. */
    public Collection<LoggedDecision> inForce(@Nullable Person student) {
        return inForce.getOrDefault(Optional.ofNullable(student), Map.of()).values();
    }

    /** Returns what is in force on a topic. */
    public Optional<LoggedDecision> on(@Nullable Person student, String topic) {
        return Optional.ofNullable(
                inForce.getOrDefault(Optional.ofNullable(student), Map.of()).get(topic));
    }

    /** Returns what last changed a topic, which may be an undo. */
    public Optional<LoggedDecision> lastChange(@Nullable Person student, String topic) {
        return Optional.ofNullable(latest.get(new Subject(Optional.ofNullable(student), topic)));
    }

    /** Returns the decision with this number. */
    public Optional<LoggedDecision> numbered(int number) {
        return number < 1 || number > log.size() ? Optional.empty() : Optional.of(log.get(number - 1));
    }

    /** Returns what an undo takes back, and any other decision itself. */
    public Decision subjectOf(Decision decision) {
        return decision instanceof Decision.Undo undo
                ? numbered(undo.number()).map(LoggedDecision::decision).orElse(decision)
                : decision;
    }

    /** Returns those of today's students whom a decision is about. */
    public List<Person> studentsOf(LoggedDecision logged) {
        return logged.students().stream()
                .flatMap(student -> requireNonNull(owners.get(student)).stream())
                .toList();
    }

    /** Tells whether a decision has been taken back. */
    public boolean isUndone(LoggedDecision logged) {
        return undone.contains(logged.number());
    }

    /** Tells whether a decision can be taken back: nothing that came after it on its topic is in force. */
    public boolean canUndo(LoggedDecision logged) {
        return !logged.decision().onlyRecords()
                && !isUndone(logged)
                && subjects(logged).stream()
                        .allMatch(subject ->
                                on(subject.student.orElse(null), subject.topic).equals(Optional.of(logged)));
    }

    /** Returns the students in the log whose decisions still stand, and who are not in today's class. */
    public List<Person> strangers() {
        return log.stream()
                .filter(this::canUndo)
                .flatMap(logged -> logged.students().stream())
                .distinct()
                .filter(student -> requireNonNull(owners.get(student)).isEmpty())
                .map(StoredStudent::person)
                .toList();
    }

    /** An undo changes the subjects of what it takes back. */
    private List<Subject> subjects(LoggedDecision logged) {
        LoggedDecision about = logged.decision() instanceof Decision.Undo undo
                ? numbered(undo.number()).orElse(logged)
                : logged;
        String topic = about.decision().topic();
        return about.students().isEmpty()
                ? List.of(new Subject(Optional.empty(), topic))
                : studentsOf(about).stream()
                        .map(student -> new Subject(Optional.of(student), topic))
                        .toList();
    }
}
