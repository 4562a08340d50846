package org.tilejudge.worker.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StreamCorruptedException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tilejudge.api.Board;
import org.tilejudge.message.Message;

/** Reads what a {@link WireWriter} wrote. Whatever else arrives is an {@link IOException}. */
public final class WireReader {

    private static final int MOST_BOARD_SIDE = 16;
    private static final int CHUNK = 16 * 1024;

    private final DataInputStream in;
    private final int mostBytes;

    /** Reads one item of a message. */
    public interface Decoder<T> {
        /** Reads the item. */
        T read(WireReader in) throws IOException;
    }

    /** Reads from a pipe, and refuses any length above {@code mostBytes}. */
    public WireReader(InputStream pipe, int mostBytes) {
        this.in = new DataInputStream(pipe);
        this.mostBytes = mostBytes;
    }

    /** Reads a number. */
    public int integer() throws IOException {
        return in.readInt();
    }

    /** Reads a large number. */
    public long number() throws IOException {
        return in.readLong();
    }

    /** Reads one of an enum's constants. */
    public <E> E constant(E[] constants) throws IOException {
        return constants[atMost(constants.length - 1)];
    }

    /** Reads bytes. */
    public byte[] bytes() throws IOException {
        byte[] bytes = new byte[atMost(mostBytes)];
        in.readFully(bytes);
        return bytes;
    }

    /** Reads bytes that may be many, and then keeps them off the heap, which is the submission's to fill. */
    public ByteBuffer offHeap() throws IOException {
        int length = atMost(mostBytes);
        ByteBuffer buffer = length <= CHUNK / 4 ? ByteBuffer.allocate(length) : ByteBuffer.allocateDirect(length);
        byte[] chunk = new byte[Math.min(length, CHUNK)];
        while (buffer.hasRemaining()) {
            int count = Math.min(chunk.length, buffer.remaining());
            in.readFully(chunk, 0, count);
            buffer.put(chunk, 0, count);
        }
        return buffer.flip();
    }

    /** Reads text. */
    public String text() throws IOException {
        return new String(bytes(), UTF_8);
    }

    /** Reads a message for a person. One that is too large or can't be rendered is refused. */
    public Message message() throws IOException {
        return MessageDecoder.read(this);
    }

    /** Reads a board. */
    public Board board() throws IOException {
        int rows = atMost(MOST_BOARD_SIDE);
        int columns = atMost(MOST_BOARD_SIDE);
        int[] tiles = new int[rows * columns];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = in.readUnsignedByte();
        }
        try {
            return Board.of(rows, columns, tiles);
        } catch (IllegalArgumentException e) {
            throw new IOException("a message holds no board where one belongs", e);
        }
    }

    /** Reads items. */
    public <T> List<T> list(Decoder<T> item) throws IOException {
        List<T> items = new ArrayList<>();
        for (int left = atMost(mostBytes); left > 0; left--) {
            items.add(item.read(this));
        }
        return items;
    }

    /** Reads named contents. */
    public Map<String, ByteBuffer> files(Decoder<ByteBuffer> content) throws IOException {
        Map<String, ByteBuffer> files = new LinkedHashMap<>();
        for (int left = atMost(mostBytes); left > 0; left--) {
            files.put(text(), content.read(this));
        }
        return files;
    }

    int atMost(int most) throws IOException {
        int value = in.readInt();
        if (value < 0 || value > most) {
            throw new StreamCorruptedException("a message holds " + value + " where 0 to " + most + " belongs");
        }
        return value;
    }
}
