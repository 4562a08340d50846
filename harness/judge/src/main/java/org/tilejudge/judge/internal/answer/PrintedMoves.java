package org.tilejudge.judge.internal.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;

/** Finds lists of moves in text, as directions or as the numbers of the tiles that slide. */
final class PrintedMoves {
    private static final String WORD = "up|down|left|right|north|south|west|east";
    /** One output spells its directions in one way, and a stray word in another is no part of the path. */
    private static final List<Pattern> SPELLINGS = List.of(
            Pattern.compile("(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:(?:" + WORD + ")++)(?=(?:wards?)?(?![a-z]))"),
            Pattern.compile("(?<![A-Za-z])(?<![a-z]')(?:[UDLR]++|[udlr]++)(?![A-Za-z])"),
            Pattern.compile("(?<![如以一剩按加马])[上下左右](?![一面列述])"),
            Pattern.compile("[↑↓←→]"));

    private static final Pattern READING_ORDER = Pattern.compile("(?i)left.to.right|up.to.down|[从自][上左][到至往向而][下右]");
    private static final Pattern DIRECTION = Pattern.compile("(?i)" + WORD + "|.");
    private static final Pattern TILE = Pattern.compile("\\d++");

    private PrintedMoves() {}

    /** Returns each list of directions, as it is written. */
    static List<List<Move>> directions(String text) {
        String steps = READING_ORDER.matcher(text).replaceAll("");
        return SPELLINGS.stream()
                .flatMap(spelling -> StepLists.in(steps, spelling).stream())
                .map(list -> list.stream()
                        .flatMap(step -> DIRECTION.matcher(step).results())
                        .map(direction -> move(direction.group()))
                        .toList())
                .toList();
    }

    /** Returns the blank's moves for each list of tiles that can slide in turn. */
    static List<List<Move>> tiles(String text, Board start) {
        return StepLists.in(text, TILE).stream()
                .flatMap(tiles -> slid(tiles, start).stream())
                .toList();
    }

    private static Optional<List<Move>> slid(List<String> tiles, Board start) {
        List<Move> moves = new ArrayList<>();
        Board board = start;
        for (String tile : tiles) {
            Board from = board;
            Optional<Move> move = from.moves().stream()
                    .filter(each -> tile.equals(
                            Integer.toString(from.tiles()[from.move(each).blank()])))
                    .findFirst();
            if (move.isEmpty()) {
                return Optional.empty();
            }
            moves.add(move.get());
            board = from.move(move.get());
        }
        return Optional.of(moves);
    }

    private static Move move(String direction) {
        return switch (direction.toLowerCase(Locale.ROOT)) {
            case "up", "north", "u", "上", "↑" -> Move.UP;
            case "down", "south", "d", "下", "↓" -> Move.DOWN;
            case "left", "west", "l", "左", "←" -> Move.LEFT;
            default -> Move.RIGHT;
        };
    }
}
