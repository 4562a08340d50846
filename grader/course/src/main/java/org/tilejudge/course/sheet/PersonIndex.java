package org.tilejudge.course.sheet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.message.Message;

/** Finds which of some people another record is about. It never guesses between two. */
public final class PersonIndex<T> {
    /** Where a file's name may be cut into an id or a name. */
    private static final Pattern WORD = Pattern.compile("\\p{IsHan}+|[\\p{L}\\p{M}\\d&&[^\\p{IsHan}]]+");

    private static final Pattern SYSTEMS_OWN = Pattern.compile("(canvas|moodle):\\d+");

    private static final Pattern ZEROS = Pattern.compile("^0+(?=\\d+$)");
    private static final int MOST_LISTED = 50;
    private static final int MOST_WORDS = 16;
    /** A shorter number in a file's name is more likely that of the assignment. A login may have two letters. */
    private static final Pattern ID_WITHIN = Pattern.compile(".{3,}|\\p{L}.");

    private final Function<T, Person> person;
    private final Map<String, Set<T>> byId = new HashMap<>();
    private final Map<String, Set<T>> byNumber = new HashMap<>();
    private final Map<String, Set<T>> byName = new HashMap<>();

    /** What a search came to. */
    public sealed interface Match<T> {
        /**
         * One fits.
         *
         * @param doubt why a person should check that, or empty
         */
        record One<T>(T found, Message doubt) implements Match<T> {}

        /** Nobody fits, or several do. */
        record None<T>(Message reason) implements Match<T> {}
    }

    /** A run of words in a file's name. */
    private record Piece(String text, int first, int last) {
        boolean overlaps(Piece other) {
            return first <= other.last && other.first <= last;
        }
    }

    /** Indexes entries by the people that they are about. */
    public PersonIndex(Collection<T> entries, Function<T, Person> person) {
        this.person = person;
        for (T entry : entries) {
            Person own = person.apply(entry);
            for (String id : ids(own)) {
                add(byId, id, entry);
                add(byNumber, number(id), entry);
            }
            // Systems disagree on whether the family name comes first.
            List<String> words = new ArrayList<>(Names.words(own.name()));
            for (int turn = 0; turn < words.size(); turn++) {
                add(byName, String.join("", words), entry);
                Collections.rotate(words, 1);
            }
        }
        byName.remove("");
    }

    /** Looks for somebody by their ids, and then by name. */
    public Match<T> find(Person sought) {
        List<String> ids = ids(sought);
        List<String> inSystems =
                ids.stream().filter(SYSTEMS_OWN.asMatchPredicate()).toList();
        Set<T> certain = first(byId, inSystems.stream());
        if (!certain.isEmpty()) {
            return only(certain, Message.NONE);
        }
        List<String> pieces = pieces(sought.id()).stream().map(Piece::text).toList();
        Set<T> named = rivalsOut(
                first(
                        byName,
                        Stream.concat(Stream.of(sought.name()), pieces.stream()).map(Names::key)),
                inSystems);
        Set<T> numbered = rivalsOut(numbered(ids, pieces), inSystems);
        boolean onlySystemsNumber = inSystems.size() == sought.aliases().size()
                && inSystems.stream().anyMatch(id -> id.endsWith(":" + sought.id()));
        return onlySystemsNumber ? byNameFirst(named, numbered) : byIdFirst(named, numbered);
    }

    /**
     * Returns all whose ids or names stand in a file's name. It returns none if there is both an id without its name
     * and a name without its id, since one of the two is then mistyped.
     */
    public Set<T> allIn(String label) {
        Set<T> numbered = new LinkedHashSet<>();
        Set<T> named = new LinkedHashSet<>();
        List<Piece> used = new ArrayList<>();
        for (Piece piece : pieces(label)) {
            Set<T> withId = ID_WITHIN.matcher(piece.text).matches()
                    ? byNumber.getOrDefault(number(piece.text), Set.of())
                    : Set.of();
            Set<T> fitting = withId.isEmpty() ? byName.getOrDefault(Names.key(piece.text), Set.of()) : withId;
            if (fitting.size() == 1 && used.stream().noneMatch(piece::overlaps)) {
                (withId.isEmpty() ? named : numbered).addAll(fitting);
                used.add(piece);
            }
        }
        if (numbered.containsAll(named)) {
            return numbered;
        }
        return named.containsAll(numbered) ? named : Set.of();
    }

    private Match<T> byIdFirst(Set<T> named, Set<T> numbered) {
        if (named.isEmpty() || numbered.isEmpty()) {
            return only(numbered.isEmpty() ? named : numbered, Message.NONE);
        }
        Set<T> both = common(named, numbered);
        return both.isEmpty()
                ? new Match.None<>(Message.of("course.match.id-or-name", list(numbered), list(named)))
                : only(both, Message.NONE);
    }

    /** A course system's own number may be somebody else's student number by chance. */
    private Match<T> byNameFirst(Set<T> named, Set<T> numbered) {
        if (named.isEmpty()) {
            return only(numbered, Message.of("course.match.number-only"));
        }
        Set<T> both = common(named, numbered);
        return only(both.isEmpty() ? named : both, Message.NONE);
    }

    private Set<T> numbered(List<String> ids, List<String> pieces) {
        Set<T> exact = first(byId, ids.stream());
        // A spreadsheet drops leading zeros.
        return !exact.isEmpty()
                ? exact
                : first(
                        byNumber,
                        Stream.concat(ids.stream(), pieces.stream().filter(ID_WITHIN.asMatchPredicate()))
                                .map(PersonIndex::number));
    }

    /** Whoever has another number in the same course system is somebody else. */
    private Set<T> rivalsOut(Set<T> entries, List<String> inSystems) {
        Set<T> left = new LinkedHashSet<>(entries);
        for (String id : inSystems) {
            String system = id.substring(0, id.indexOf(':') + 1);
            left.removeIf(entry -> person.apply(entry).aliases().stream().anyMatch(alias -> alias.startsWith(system)));
        }
        return left;
    }

    private Match<T> only(Set<T> fitting, Message doubt) {
        if (fitting.size() == 1) {
            return new Match.One<>(fitting.iterator().next(), doubt);
        }
        return new Match.None<>(
                fitting.isEmpty()
                        ? Message.of("course.match.nobody")
                        : Message.of("course.match.several", list(fitting)));
    }

    private Message list(Set<T> entries) {
        return entries.stream()
                .limit(MOST_LISTED)
                .map(entry -> Message.verbatim(person.apply(entry).toString()))
                .reduce((some, more) -> Message.of("text.and", some, more))
                .orElseThrow()
                .firstLine(200);
    }

    private Set<T> common(Set<T> some, Set<T> others) {
        return some.stream().filter(others::contains).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private Set<T> first(Map<String, Set<T>> index, Stream<String> keys) {
        return keys.map(index::get).filter(Objects::nonNull).findFirst().orElse(Set.of());
    }

    private void add(Map<String, Set<T>> index, String key, T entry) {
        index.computeIfAbsent(key, unseen -> new LinkedHashSet<>()).add(entry);
    }

    private static List<String> ids(Person person) {
        return Stream.concat(Stream.of(person.id()), person.aliases().stream().sorted())
                .map(Names::plain)
                .toList();
    }

    /**
     * Returns every run of words, the longest first, so that {@code lab-li-wei} is {@code li-wei} before {@code wei}.
     */
    private static List<Piece> pieces(String label) {
        String text = Names.plain(label);
        List<MatchResult> words = WORD.matcher(text).results().limit(MOST_WORDS).toList();
        List<Piece> pieces = new ArrayList<>();
        for (int from = 0; from < words.size(); from++) {
            for (int to = from; to < words.size(); to++) {
                pieces.add(new Piece(
                        text.substring(words.get(from).start(), words.get(to).end()), from, to));
            }
        }
        pieces.sort(Comparator.comparingInt(piece -> -piece.text.length()));
        return pieces;
    }

    private static String number(String id) {
        return ZEROS.matcher(id).replaceFirst("");
    }
}
