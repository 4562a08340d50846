import java.util.*;

/** A search from both ends, on boards that are nine digits. */
class Search {
    /** Returns the boards of a shortest path, or null. */
    static List<String> path(String from, String to) {
        if (from.length() != 9 || from.chars().filter(c -> c >= '0' && c <= '8').distinct().count() != 9) {
            throw new IllegalArgumentException("that is no board");
        }
        if (inversions(from) % 2 != inversions(to) % 2) {
            return null;
        }
        Map<String, String> back = new HashMap<>(Map.of(to, ""));
        Map<String, String> forth = new HashMap<>(Map.of(from, ""));
        List<String> near = List.of(from);
        List<String> far = List.of(to);
        for (int round = 0; ; round++) {
            for (String board : near) {
                if (back.containsKey(board)) {
                    LinkedList<String> path = new LinkedList<>();
                    for (String at = board; !at.isEmpty(); at = forth.get(at)) path.addFirst(at);
                    for (String at = back.get(board); !at.isEmpty(); at = back.get(at)) path.addLast(at);
                    return path;
                }
            }
            if (round % 2 == 0) near = widen(near, forth);
            else far = widen(far, back);
        }
    }

    static List<String> widen(List<String> layer, Map<String, String> parents) {
        List<String> wider = new ArrayList<>();
        for (String board : layer) {
            int blank = board.indexOf('0');
            for (int cell = 0; cell < 9; cell++) {
                if (Math.abs(cell / 3 - blank / 3) + Math.abs(cell % 3 - blank % 3) == 1) {
                    char tile = board.charAt(cell);
                    String next = board.replace('0', '?').replace(tile, '0').replace('?', tile);
                    if (parents.putIfAbsent(next, board) == null) wider.add(next);
                }
            }
        }
        return wider;
    }

    /** Names the blank's moves, with the words for up, down, left and right. */
    static List<String> moves(List<String> path, String... words) {
        List<String> moves = new ArrayList<>();
        for (int step = 1; step < path.size(); step++) {
            moves.add(words[List.of(-3, 3, -1, 1).indexOf(path.get(step).indexOf('0') - path.get(step - 1).indexOf('0'))]);
        }
        return moves;
    }

    static String grid(String board) {
        return board.replaceAll("(.)(.)(.)", "$1 $2 $3\n");
    }

    static String nine(Scanner in) {
        String board = "";
        while (board.length() < 9) board += in.nextInt();
        return board;
    }

    private static int inversions(String board) {
        String tiles = board.replace("0", "");
        int count = 0;
        for (int one = 0; one < 8; one++) {
            for (int other = 0; other < one; other++) count += tiles.charAt(other) > tiles.charAt(one) ? 1 : 0;
        }
        return count;
    }
}
