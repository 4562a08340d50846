package org.tilejudge.judge.internal.program;

import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tilejudge.message.Message;
import org.tilejudge.support.JavaSource;
import org.tilejudge.worker.wire.Compilation;

/** Finds the characters in code that look like ASCII and aren't, such as those that a Chinese input method types. */
final class LookalikeCharacters {

    private static final int MOST_NAMED = 5;

    /** Those that Unicode doesn't decompose into ASCII, above what each stands for. */
    private static final String OTHERS = "“”‘’「」。、【】《》〈〉—–−×÷";

    private static final String THEIR_ASCII = "\"\"''\"\".,[]<><>---*/";

    /** What stands between curly quotes was meant as a literal, where anything is fine. */
    private static final Pattern SUSPECT = Pattern.compile("[“”][^“”\\r\\n]*+[“”]|[‘’][^‘’\\r\\n]{1,2}[‘’]|\\P{ASCII}");

    private static final Pattern CURLY_QUOTE = Pattern.compile("\\G[^“”‘’\\r\\n]*+([“”‘’])");
    private static final Pattern WORD = Pattern.compile("\\.?\\p{javaJavaIdentifierPart}++");
    private static final Pattern NUMBER =
            Pattern.compile("(?<!\\p{javaJavaIdentifierPart})\\p{Nd}\\p{javaJavaIdentifierPart}*+");
    private static final Set<String> UNCLOSED =
            Set.of("compiler.err.unclosed.str.lit", "compiler.err.unclosed.char.lit");

    /** A decoder writes this for bytes that aren't in its encoding. */
    private static final char UNREADABLE = '\uFFFD';

    private final String file;
    private final String text;
    private final SortedSet<Integer> offsets = new TreeSet<>();
    private boolean isMisread;

    private LookalikeCharacters(String file, String text, List<Compilation.JavacError> errors) {
        this.file = file;
        this.text = text;
        String code = new JavaSource(text).code();
        SUSPECT.matcher(code)
                .results()
                .forEach(found -> IntStream.of(found.start(), found.end() - 1)
                        .filter(offset -> !Character.isJavaIdentifierPart(text.charAt(offset)))
                        .forEach(this::note));
        NUMBER.matcher(code)
                .results()
                .forEach(found -> IntStream.range(found.start(), found.end()).forEach(this::note));
        errors.stream()
                .filter(error -> error.file().equals(file) && error.offset() >= 0 && error.offset() < text.length())
                .forEach(error -> noteAt(error, code));
    }

    /** Returns a line for each of the first few in the files that have errors, and then what to do. */
    static List<Message> in(List<Compilation.JavacError> errors, Map<String, String> sources) {
        List<LookalikeCharacters> files = errors.stream()
                .map(Compilation.JavacError::file)
                .distinct()
                .filter(sources::containsKey)
                .map(file -> new LookalikeCharacters(file, requireNonNull(sources.get(file)), errors))
                .toList();
        int count = files.stream().mapToInt(own -> own.offsets.size()).sum();
        List<Message> lines = new ArrayList<>();
        for (LookalikeCharacters own : files) {
            own.offsets.stream()
                    .limit(MOST_NAMED - lines.size())
                    .map(own::describe)
                    .forEach(lines::add);
        }
        if (count > MOST_NAMED) {
            lines.add(Message.of("program.lookalike.more", count - MOST_NAMED));
        }
        if (files.stream().anyMatch(own -> own.offsets.stream().anyMatch(at -> isFullWidth(own.text.charAt(at))))) {
            lines.add(Message.of("program.lookalike.advice"));
        }
        return lines;
    }

    /** Full-width letters and digits may be in a name, and a curly quote in a literal, so those take an error. */
    private void noteAt(Compilation.JavacError error, String code) {
        if (UNCLOSED.contains(error.code())) {
            Matcher quote = CURLY_QUOTE.matcher(text).region(error.offset(), text.length());
            if (quote.find() && ascii(text.charAt(quote.start(1))).equals(Optional.of(text.charAt(error.offset())))) {
                note(quote.start(1));
            }
        } else if (error.code().startsWith("compiler.err.cant.resolve")) {
            Matcher word = WORD.matcher(code).region(error.offset(), code.length());
            if (word.lookingAt()) {
                IntStream.range(word.start(), word.end()).forEach(this::note);
            }
        }
    }

    private void note(int offset) {
        char character = text.charAt(offset);
        // One is enough to show that the file was misread.
        if (character == UNREADABLE
                ? !isMisread
                : character > '~' && ascii(character).isPresent()) {
            offsets.add(offset);
            isMisread |= character == UNREADABLE;
        }
    }

    private Message describe(int offset) {
        List<String> lines = text.substring(0, offset + 1).lines().toList();
        String line = lines.get(lines.size() - 1);
        return what(text.charAt(offset)).at(file + ":" + lines.size() + ":" + line.codePointCount(0, line.length()));
    }

    private static Message what(char character) {
        if (character == UNREADABLE) {
            return Message.of("program.lookalike.unreadable");
        }
        String number = String.format(Locale.ROOT, "U+%04X", (int) character);
        String meant = ascii(character).orElseThrow().toString();
        if (meant.equals(" ")) {
            return isFullWidth(character)
                    ? Message.of("program.lookalike.wide-space", number)
                    : Message.of("program.lookalike.space", number);
        }
        return isFullWidth(character)
                ? Message.of("program.lookalike.wide", Character.toString(character), number, meant)
                : Message.of("program.lookalike.other", Character.toString(character), number, meant);
    }

    private static boolean isFullWidth(char character) {
        return (character >= '\u3000' && character != UNREADABLE) || "“”‘’".indexOf(character) >= 0;
    }

    private static Optional<Character> ascii(char character) {
        int listed = OTHERS.indexOf(character);
        String plain = listed >= 0
                ? THEIR_ASCII.substring(listed, listed + 1)
                : Normalizer.normalize(Character.toString(character), Normalizer.Form.NFKC);
        return plain.length() == 1 && plain.charAt(0) <= '~' ? Optional.of(plain.charAt(0)) : Optional.empty();
    }
}
