package org.tilejudge.judge.run;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** What stands for a test in a run description: {@code <start rows>}, {@code <goal 5>} or {@code <input>}. */
public final class Placeholders {
    /** What stands for the number in a count's line. */
    public static final String COUNT = "<count>";

    /** What stands for a test's input. */
    public static final String INPUT = "<input>";

    /** What stands for pressing Enter again and again. */
    public static final String ENTERS = "<enters>";

    private static final Pattern ANY = Pattern.compile("<\\s*(\\p{L}++)\\s*([\\w -]*?)\\s*>");
    private static final int MOST_ENTERS = 500;
    private static final Pattern CELL = Pattern.compile("\\d{1,2}");

    /** What a placeholder stands for. */
    public enum Role {
        START,
        GOAL,
        /** The test's input, as its problem writes that. */
        INPUT,
        /** Empty lines. */
        ENTERS
    }

    private Placeholders() {}

    /** Returns the roles that a description's arguments, lines and files have placeholders for. */
    public static Set<Role> in(RunDescription run) {
        return texts(run)
                .flatMap(text -> ANY.matcher(text).results())
                .map(Placeholders::role)
                .collect(toSet());
    }

    /** Tells whether it has arguments, lines or files, and so is for a {@code main} alone. */
    public static boolean isForAProgram(RunDescription run) {
        return texts(run).findAny().isPresent();
    }

    /** Tells whether it says nowhere how the test goes in, which is then typed as its problem writes it. */
    public static boolean isSilentOnInput(RunDescription run) {
        return texts(run).noneMatch(Placeholders::hasTheTest);
    }

    /** Tells whether text has a placeholder for the start or the input. */
    public static boolean hasTheTest(String text) {
        return ANY.matcher(text)
                .results()
                .anyMatch(found -> Set.of(Role.START, Role.INPUT).contains(role(found)));
    }

    /** Returns text without its placeholders' spellings. */
    public static String unspelled(String text) {
        return ANY.matcher(text).replaceAll("<$1>");
    }

    /** Refuses a description that has a placeholder for what tests like this one don't have. */
    static void check(RunDescription run, @Nullable Puzzle puzzle) {
        texts(run).forEach(text -> filled(text, "", puzzle, run.blank()));
    }

    /** Returns text whose placeholders are all known, and refuses any other. */
    static String checked(String text) {
        ANY.matcher(text).results().forEach(Placeholders::role);
        ANY.matcher(text).results().filter(found -> !isCell(found)).forEach(Placeholders::spelling);
        return text;
    }

    /**
     * Returns text with a test in place of its placeholders.
     *
     * @param puzzle {@code null} if the test has no board
     */
    public static String filled(String text, String input, @Nullable Puzzle puzzle, String blank) {
        return ANY.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        switch (role(found)) {
                            case INPUT -> input.replaceFirst("\n\\z", "");
                            case ENTERS -> "\n".repeat(MOST_ENTERS);
                            case START, GOAL -> board(found, puzzle, blank);
                        }));
    }

    private static String board(MatchResult found, @Nullable Puzzle puzzle, String blank) {
        if (puzzle == null) {
            throw new InputException(Message.of("run.no-boards", found.group()));
        }
        Board board = role(found) == Role.START ? puzzle.start() : puzzle.goal();
        int[] tiles = board.tiles();
        int cell = isCell(found) ? Integer.parseInt(found.group(2)) : 1;
        if (cell < 1 || cell > tiles.length) {
            throw new InputException(Message.of("run.no-such-cell", found.group(), tiles.length));
        }
        return isCell(found)
                ? BoardSpelling.tile(tiles[cell - 1], blank)
                : spelling(found).write(board, blank);
    }

    private static Stream<String> texts(RunDescription run) {
        return Stream.of(run.arguments(), run.typed(), run.files().values()).flatMap(Collection::stream);
    }

    private static Role role(MatchResult found) {
        return Texts.constant(Message.of("run.kind.placeholder"), found.group(1), Role.values());
    }

    private static boolean isCell(MatchResult found) {
        return CELL.matcher(found.group(2)).matches();
    }

    private static BoardSpelling spelling(MatchResult found) {
        return found.group(2).isEmpty()
                ? BoardSpelling.SPACED
                : Texts.constant(Message.of("run.kind.spelling"), found.group(2), BoardSpelling.values());
    }
}
