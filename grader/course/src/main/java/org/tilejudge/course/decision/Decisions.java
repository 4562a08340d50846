package org.tilejudge.course.decision;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.intake.Attempt;

/** What a log of decisions comes to for today's class. Of each topic, the last that isn't undone is in force. */
public final class Decisions {
    /** Nothing has been decided. */
    public static final Decisions NONE = onTheClass(List.of());

    private final List<LoggedDecision> log;
    private final List<DecisionOwners.Owners> owners;
    private final Set<Integer> undone = new HashSet<>();
    private final Map<Subject, LoggedDecision> latest = new HashMap<>();
    private final Map<Optional<Person>, Map<String, LoggedDecision>> inForce = new HashMap<>();

    /** A topic of one student, or of the class. */
    private record Subject(Optional<Person> student, String topic) {}

    /** Takes the whole log, in its order. */
    public Decisions(List<LoggedDecision> log, DecisionOwners today) {
        this.log = List.copyOf(log);
        this.owners = log.stream().map(today::of).toList();
        for (LoggedDecision logged : log) {
            subjects(logged).forEach(subject -> latest.put(subject, logged));
            if (logged.decision() instanceof Decision.Undo undo) {
                undone.add(undo.number());
            }
        }
        List<LoggedDecision> standing = log.stream().filter(this::stands).toList();
        standing.forEach(logged -> ownersOf(logged).heirs().forEach(heir -> putInForce(heir, logged)));
        for (LoggedDecision logged : standing) {
            ownersOf(logged).named().forEach(student -> putInForce(student, logged));
            if (logged.students().isEmpty()) {
                putInForce(null, logged);
            }
        }
    }

    /** Returns what can be known before the students are. */
    public static Decisions onTheClass(List<LoggedDecision> log) {
        return new Decisions(log, new DecisionOwners(List.of(), Attempt::label));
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
        return ownersOf(logged).all();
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

    /** Returns the students in the log of whose decisions one stands, and holds for nobody in today's class. */
    public List<Person> strangers() {
        return log.stream()
                .filter(logged -> stands(logged)
                        && !logged.decision().onlyRecords()
                        && studentsOf(logged).isEmpty())
                .flatMap(logged -> logged.students().stream())
                .map(StoredStudent::person)
                .distinct()
                .toList();
    }

    /** Tells whether a decision is no undo, and hasn't been undone. */
    public boolean stands(LoggedDecision logged) {
        return !isUndone(logged) && !(logged.decision() instanceof Decision.Undo);
    }

    private DecisionOwners.Owners ownersOf(LoggedDecision logged) {
        return owners.get(logged.number() - 1);
    }

    private void putInForce(@Nullable Person student, LoggedDecision logged) {
        inForce.computeIfAbsent(Optional.ofNullable(student), first -> new LinkedHashMap<>())
                .put(logged.decision().topic(), logged);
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
