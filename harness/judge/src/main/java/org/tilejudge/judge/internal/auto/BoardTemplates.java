package org.tilejudge.judge.internal.auto;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilejudge.api.Board;
import org.tilejudge.judge.internal.answer.PrintedBoards;
import org.tilejudge.judge.run.BoardSpelling;
import org.tilejudge.judge.run.Placeholders;

/** Turns text that shows a board, such as a sample file or a prompt's example, into text with placeholders. */
record BoardTemplates(Clues clues) {
    private static final int MOST_LEADING_CHARS = 200;
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    /** Returns the spelling of the first board in some text. */
    Optional<BoardSpelling> spellingIn(String text) {
        return PrintedBoards.in(text, clues.shape()).stream()
                .limit(1)
                .flatMap(board -> clues.spellings().stream()
                        .filter(spelling ->
                                pattern(board, spelling).matcher(text).find()))
                .findFirst();
    }

    /** Returns a sample as far as its first board, which becomes the start, and as far as its second, the goal. */
    List<String> of(String sample) {
        List<String> templates = new ArrayList<>();
        String done = "";
        String rest = sample;
        for (Placeholders.Role role : List.of(Placeholders.Role.START, Placeholders.Role.GOAL)) {
            Optional<BoardSpelling> spelling = spellingIn(rest);
            if (spelling.isEmpty()) {
                break;
            }
            Matcher board = pattern(PrintedBoards.in(rest, clues.shape()).get(0), spelling.get())
                    .matcher(rest);
            if (!board.find() || board.start() > MOST_LEADING_CHARS || isPartOfMore(rest, board)) {
                break;
            }
            done += asOne(rest.substring(0, board.start())) + spelling.get().of(role);
            rest = rest.substring(board.end());
            templates.add(done + rest.lines().findFirst().orElse("").stripTrailing());
        }
        return templates;
    }

    /** Such as a corner of a larger board, or a board among results. */
    private boolean isPartOfMore(String text, MatchResult board) {
        String lead = text.substring(0, board.start());
        List<String> numbers =
                NUMBER.matcher(lead).results().map(MatchResult::group).toList();
        return (numbers.size() > 1
                        && !String.join("x", numbers).equals(clues.shape().toString()))
                || lead.matches("(?s).*\\d\\h*")
                || text.substring(board.end()).matches("(?s)[\\h,]*\\d.*");
    }

    /** A first line with another number than the boards' side counts the boards. */
    private String asOne(String lead) {
        return lead.matches("\\d+\\s+")
                        && !lead.strip().equals(Integer.toString(clues.shape().rows()))
                ? "1\n"
                : lead;
    }

    /** Spaces may be doubled, and any one sign may be the blank. */
    private static Pattern pattern(Board board, BoardSpelling spelling) {
        return Pattern.compile(spelling.write(board, "\\S")
                .replace(" ", "\\h+")
                .replace(",", ",\\h*")
                .replace("\n", "\\h*\n\\h*"));
    }
}
