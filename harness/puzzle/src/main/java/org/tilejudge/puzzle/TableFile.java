package org.tilejudge.puzzle;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.tilejudge.message.Message;

/** A table as bytes: header, distances, checksum. {@link DistanceTable} gives the format. */
final class TableFile {

    private final byte[] header;
    private final byte[] distances;

    TableFile(TableHeader header, byte[] distances) {
        this.header = header.bytes();
        this.distances = distances;
    }

    static DistanceTable read(InputStream stream) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        try {
            TableHeader header = TableHeader.read(in);
            byte[] distances = new byte[header.space().size()];
            in.readFully(distances);
            new TableFile(header, distances).requireChecksum(in.readInt());
            if (in.read() != -1) {
                throw BadTableException.damaged(Message.of("puzzle.table.extra-bytes"));
            }
            return new DistanceTable(header.space(), header.layerSizes(), distances);
        } catch (EOFException end) {
            throw BadTableException.damaged(Message.of("puzzle.table.cut-short"));
        }
    }

    byte[] bytes() {
        return ByteBuffer.allocate(header.length + distances.length + Integer.BYTES)
                .put(header)
                .put(distances)
                .putInt(checksum())
                .array();
    }

    /** CRC-32 is native code even in a JVM that has just started, where a digest would first load a provider. */
    int checksum() {
        CRC32 crc = new CRC32();
        crc.update(header);
        crc.update(distances);
        return (int) crc.getValue();
    }

    private void requireChecksum(int stored) throws IOException {
        int actual = checksum();
        if (actual != stored) {
            HexFormat hex = HexFormat.of();
            throw BadTableException.damaged(
                    Message.of("puzzle.table.checksum", hex.toHexDigits(stored), hex.toHexDigits(actual)));
        }
    }
}
