package org.tilejudge.worker.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Map;
import java.util.function.BiConsumer;
import org.tilejudge.api.Board;
import org.tilejudge.message.Message;

/** Builds one message in memory, so that it reaches the pipe whole or not at all. */
public final class WireWriter {

    /** A submission chooses the names and texts that a message quotes, so they are cut to this length. */
    static final int MOST_ARGUMENT_CHARS = 1000;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    /** Appends a number. */
    public WireWriter integer(int value) {
        for (int shift = Integer.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
            bytes.write(value >> shift);
        }
        return this;
    }

    /** Appends a large number. */
    public WireWriter number(long value) {
        return integer((int) (value >> Integer.SIZE)).integer((int) value);
    }

    /** Appends an enum's constant. */
    @SuppressWarnings("EnumOrdinal") // Both ends are of one build.
    public WireWriter constant(Enum<?> value) {
        return integer(value.ordinal());
    }

    /** Appends bytes after their count. */
    public WireWriter bytes(byte[] value) {
        integer(value.length);
        bytes.writeBytes(value);
        return this;
    }

    /** Appends what remains in a buffer, and leaves the buffer as it is. */
    public WireWriter buffer(ByteBuffer value) {
        byte[] copy = new byte[value.remaining()];
        value.duplicate().get(copy);
        return bytes(copy);
    }

    /** Appends text. */
    public WireWriter text(String value) {
        return bytes(value.getBytes(UTF_8));
    }

    /** Appends a message for a person, as its key and its arguments. */
    public WireWriter message(Message message) {
        text(message.key()).integer(message.arguments().size());
        for (Object argument : message.arguments()) {
            if (argument instanceof Message inner) {
                constant(ArgumentType.MESSAGE).message(inner);
            } else if (argument instanceof Long number) {
                constant(ArgumentType.NUMBER).number(number);
            } else {
                String text = argument.toString();
                constant(ArgumentType.TEXT).text(text.substring(0, Math.min(text.length(), MOST_ARGUMENT_CHARS)));
            }
        }
        return this;
    }

    /** Appends a board. */
    public WireWriter board(Board board) {
        integer(board.rows()).integer(board.columns());
        for (int tile : board.tiles()) {
            bytes.write(tile);
        }
        return this;
    }

    /** Appends items after their count. */
    public <T> WireWriter list(Collection<T> items, BiConsumer<T, WireWriter> item) {
        integer(items.size());
        for (T each : items) {
            item.accept(each, this);
        }
        return this;
    }

    /** Appends named contents. */
    public WireWriter files(Map<String, ByteBuffer> files) {
        return list(files.entrySet(), (file, out) -> out.text(file.getKey()).buffer(file.getValue()));
    }

    /** Returns the message so far. */
    public byte[] toByteArray() {
        return bytes.toByteArray();
    }

    /** Sends the message in one write. */
    public void sendTo(OutputStream pipe) throws IOException {
        bytes.writeTo(pipe);
        pipe.flush();
    }
}
