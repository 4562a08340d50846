package org.tilejudge.worker.observe;

import java.lang.reflect.Field;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.worker.wire.PackedBoards;

/**
 * Finds the boards and the numbers in an object. It never goes through a node's own type, which would lead to its
 * parent. It reads fields, and calls nothing of the submission's but the methods of a list.
 */
final class BoardFinder {

    private static final int MOST_DEPTH = 4;
    private static final int MOST_BOARDS = 4;
    private static final int MOST_NUMBERS = 10;

    /** An array or list of up to this many things may be a node, such as a board with its cost. */
    private static final int MOST_IN_A_TUPLE = 5;

    private final TileReader tiles;
    private final List<Class<?>> enclosing = new ArrayList<>();
    private Contents found = new Contents(List.of(), List.of());

    /**
     * A board, or {@link PackedBoards#NONE} where an array has a board's size and other contents.
     *
     * @param storage the array or list of its tiles, if they can be changed
     */
    record Held(int path, long board, @Nullable Object storage) {}

    record Figure(int path, double value) {}

    record Contents(List<Held> boards, List<Figure> numbers) {}

    BoardFinder(Board goal) {
        tiles = new TileReader(goal);
    }

    /** Looks into an object, or into the static fields of a class. Paths start from the one that is given. */
    Contents in(@Nullable Object value, int path) {
        found = new Contents(new ArrayList<>(), new ArrayList<>());
        enclosing.clear();
        walk(value, path, 0);
        return found;
    }

    private void walk(@Nullable Object value, int path, int depth) {
        if (value == null || depth > MOST_DEPTH || found.boards().size() >= MOST_BOARDS) {
            return;
        }
        if (value instanceof Board board) {
            add(path, tiles.ofBoard(board));
        } else if (value instanceof String || value instanceof StringBuilder) {
            add(path, tiles.ofText(value.toString()));
        } else if (value instanceof Number number && !OwnFields.isOwn(value.getClass())) {
            number(number, path);
        } else if (TileReader.length(value) >= 0) {
            sequence(value, path, depth);
        } else {
            holder(value, path, depth);
        }
    }

    private void holder(Object value, int path, int depth) {
        if (value instanceof Map.Entry<?, ?> entry && !OwnFields.isOwn(value.getClass())) {
            walk(entry.getKey(), step(path, 0), depth + 1);
            walk(entry.getValue(), step(path, 1), depth + 1);
        } else if (!(value instanceof Enum) && !enclosing.contains(value.getClass())) {
            fields(value, path, depth);
        }
    }

    private void number(Number number, int path) {
        int before = found.boards().size();
        if (number instanceof Integer || number instanceof Long) {
            add(step(path, 0), tiles.ofDecimal(number.longValue()));
            add(step(path, 1), tiles.ofBits(number.longValue(), ByteOrder.LITTLE_ENDIAN));
            add(step(path, 2), tiles.ofBits(number.longValue(), ByteOrder.BIG_ENDIAN));
        }
        if (found.boards().size() == before && found.numbers().size() < MOST_NUMBERS) {
            found.numbers().add(new Figure(path, number.doubleValue()));
        }
    }

    /** Tells whether a sequence is a board's tiles. */
    private boolean addTiles(Object sequence, int path) {
        Object storage = tiles.storage(sequence);
        if (storage == null) {
            return false;
        }
        long fromZero = tiles.ofSequence(sequence, 0);
        long fromOne = tiles.ofSequence(sequence, 1);
        boolean isABoard = fromZero != PackedBoards.NONE || fromOne != PackedBoards.NONE;
        if (isABoard || storage.getClass().isArray()) {
            found.boards().add(new Held(path, fromZero, storage));
        }
        add(step(path, 1), fromOne);
        return isABoard;
    }

    private void sequence(Object value, int path, int depth) {
        if (addTiles(value, path)) {
            return;
        }
        int length = TileReader.length(value);
        if (value instanceof List && length > 0 && depth < 2) {
            // A node may be the whole path that leads to its board.
            walk(TileReader.element(value, length - 1), step(path, -1), depth + 1);
        } else if (length <= MOST_IN_A_TUPLE && depth == 0) {
            for (int index = 0; index < length; index++) {
                walk(TileReader.element(value, index), step(path, index), depth + 1);
            }
        }
    }

    private void fields(Object holder, int path, int depth) {
        enclosing.add(holder.getClass());
        for (Field field : OwnFields.of(holder)) {
            if (!leadsToAnotherNode(field)) {
                walk(OwnFields.value(field, holder), step(path, field.getName().hashCode()), depth + 1);
            }
        }
        enclosing.remove(enclosing.size() - 1);
    }

    private boolean leadsToAnotherNode(Field field) {
        for (Class<?> type : enclosing) {
            if (OwnFields.isOwn(field.getType()) && field.getType().isAssignableFrom(type)) {
                return true;
            }
        }
        return false;
    }

    private void add(int path, long board) {
        if (board != PackedBoards.NONE) {
            found.boards().add(new Held(path, board, null));
        }
    }

    private static int step(int path, int next) {
        return 1_000_003 * (path + 1) + next;
    }
}
