package org.tilejudge.puzzle;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** A table as bytes: header, distances, checksum. {@link DistanceTable} gives the format. */
final class TableFile {

    static final String REMEDY = "make it again with 'tilejudge table build'";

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
                throw damaged("has extra bytes after its checksum");
            }
            return new DistanceTable(header.space(), header.layerSizes(), distances);
        } catch (EOFException end) {
            throw new IOException("the table is cut short; " + REMEDY, end);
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

    static IOException damaged(String fault) {
        return new IOException("the table " + fault + "; " + REMEDY);
    }

    private void requireChecksum(int stored) throws IOException {
        int actual = checksum();
        if (actual != stored) {
            HexFormat hex = HexFormat.of();
            throw damaged("is damaged: its checksum is " + hex.toHexDigits(stored) + ", but its bytes give "
                    + hex.toHexDigits(actual));
        }
    }
}
