package org.tilejudge.view.page;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Letters;
import org.tilejudge.message.Message;

/**
 * An answer for one board, as a person reads it in any problem's format.
 *
 * @param summary the number of moves, or that there is no path
 * @param arrows the blank's first moves, or empty
 */
public record ShownAnswer(Message summary, String arrows) {
    private static final int MOST_ARROWS = 60;
    private static final String FURTHER = " …";
    /** Of a long path only the start is kept. */
    private static final Pattern CLIPPED = Pattern.compile("(?i)(?:(\\d{1,9})\\s+)?([udlr]+)\\.\\.\\.");

    private static final Pattern LETTERS = Pattern.compile("[udlr]+");

    /** Reads a line of output, unless it is no answer. */
    public static Optional<ShownAnswer> read(Format format, String line) {
        Matcher clipped = CLIPPED.matcher(line.strip());
        if (clipped.matches()) {
            List<Move> known = Letters.read(clipped.group(2));
            return Optional.of(new ShownAnswer(
                    clipped.group(1) == null
                            ? Message.of("view.answer.more-than", Message.of("text.moves", known.size()))
                            : Message.of("text.moves", Integer.parseInt(clipped.group(1))),
                    arrows(known) + FURTHER));
        }
        try {
            return Optional.of(of(format.readAnswer(line)));
        } catch (IllegalArgumentException noAnswer) {
            return Optional.empty();
        }
    }

    /** Reads an answer that failed. A {@code Solver}'s wrong moves are never printed, and are kept as bare letters. */
    public static Optional<ShownAnswer> readFailed(Format format, String text) {
        return read(format, text)
                .or(() -> Optional.of(text)
                        .filter(LETTERS.asMatchPredicate())
                        .map(letters -> of(new Answer.Moves(Letters.read(letters)))));
    }

    private static ShownAnswer of(Answer answer) {
        if (answer instanceof Answer.Moves path) {
            int moves = path.moves().size();
            return new ShownAnswer(
                    Message.of("text.moves", moves), arrows(path.moves()) + (moves > MOST_ARROWS ? FURTHER : ""));
        }
        return new ShownAnswer(
                answer instanceof Answer.Length length
                        ? Message.of("text.moves", length.length())
                        : Message.of("view.answer.no-path"),
                "");
    }

    private static String arrows(List<Move> moves) {
        return moves.stream()
                .limit(MOST_ARROWS)
                .map(move -> switch (move) {
                    case UP -> "↑";
                    case DOWN -> "↓";
                    case LEFT -> "←";
                    case RIGHT -> "→";
                })
                .collect(joining(" "));
    }
}
