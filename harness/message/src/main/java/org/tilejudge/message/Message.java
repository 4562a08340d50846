package org.tilejudge.message;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Text for a person, as a key and its arguments. It gets its words only when it is shown, so one result serves readers
 * of both languages, and what a user wrote is only ever an argument, which is never translated.
 *
 * <pre>{@code
 * Message.of("support.unknown.meant", Message.of("support.kind.key"), "titel", "title").in(Language.CHINESE)
 * }</pre>
 *
 * @param key its first word names the resource bundle; keys may change in any release
 * @param arguments each a {@code Message}, a {@code Long} or a {@code String}
 */
public record Message(String key, List<Object> arguments) {

    static final String VERBATIM = "text.verbatim";
    static final String FIRST_LINE = "text.first-line";

    /** Says nothing. */
    public static final Message NONE = verbatim("");

    /** What stands between messages that are joined. */
    public enum Separator {
        /** A comma. */
        ITEMS("text.items"),
        /** A semicolon. */
        CLAUSES("text.clauses"),
        /** A space, where the language has one between sentences. */
        SENTENCES("text.sentences"),
        /** A line break. */
        LINES("text.lines");

        private final String key;

        Separator(String key) {
            this.key = key;
        }
    }

    /** Keeps messages and whole numbers as they are, and takes the text of any other argument. */
    public Message {
        arguments = arguments.stream().map(Message::argument).toList();
    }

    /** Returns the message with this key. */
    public static Message of(String key, Object... arguments) {
        return new Message(key, Arrays.asList(arguments));
    }

    /** Returns text that is the same in every language, such as a user's own or the compiler's. */
    public static Message verbatim(String text) {
        return of(VERBATIM, text);
    }

    /** Returns what an exception says: its reason if it is {@link Explained}, and else its own words. */
    public static Message reasonOf(Throwable thrown) {
        return thrown instanceof Explained explained
                ? explained.reason()
                : verbatim(String.valueOf(thrown.getMessage()));
    }

    /** Joins those of the messages that aren't empty. */
    public static Message join(Separator separator, List<Message> messages) {
        return messages.stream()
                .filter(message -> !message.isEmpty())
                .reduce((before, next) -> of(separator.key, before, next))
                .orElse(NONE);
    }

    /** Returns this message with a further clause. Either may be empty. */
    public Message and(Message clause) {
        return join(Separator.CLAUSES, List.of(this, clause));
    }

    /** Returns this message behind a place or a name, and a colon. */
    public Message at(Object place) {
        return of("text.at", place, this);
    }

    /** Returns a message that shows no more of this one than its first line, cut to this many characters. */
    public Message firstLine(int mostCharacters) {
        return of(FIRST_LINE, this, mostCharacters);
    }

    /** Tells whether it says nothing. */
    public boolean isEmpty() {
        return equals(NONE);
    }

    /** Returns this message or the first one within it that has a key, so that no logic need read its words. */
    public Optional<Message> find(String wanted) {
        return key.equals(wanted)
                ? Optional.of(this)
                : arguments.stream()
                        .flatMap(argument ->
                                argument instanceof Message inner ? inner.find(wanted).stream() : Stream.empty())
                        .findFirst();
    }

    /** Returns this message less those of its clauses that have a key. */
    public Message without(String unwanted) {
        if (key.equals(Separator.CLAUSES.key)) {
            return ((Message) arguments.get(0)).without(unwanted).and(((Message) arguments.get(1)).without(unwanted));
        }
        return key.equals(unwanted) ? NONE : this;
    }

    /** Returns its words in a language. */
    public String in(Language language) {
        return new Renderer(language).render(this);
    }

    /** Returns its words in English, as JSON and CSV have them. */
    public String english() {
        return in(Language.ENGLISH);
    }

    @Override
    public String toString() {
        return english();
    }

    private static Object argument(Object given) {
        if (given instanceof Integer || given instanceof Long) {
            return ((Number) given).longValue();
        }
        return given instanceof Message ? given : String.valueOf(given);
    }
}
