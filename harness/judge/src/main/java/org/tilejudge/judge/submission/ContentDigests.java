package org.tilejudge.judge.submission;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.SortedMap;
import org.tilejudge.judge.Size;
import org.tilejudge.support.Digests;

/** Hashes one submission's files, and reads only so much of them all. */
final class ContentDigests {
    /** Of each file this much is always read, so that a change to a source shows even behind a bomb. */
    private static final int LEAST_BYTES = 64 << 10;

    private final byte[] buffer = new byte[LEAST_BYTES];
    private long room = Size.mib(1024).bytes();

    /** Returns one hash for files' hashes by their paths. A path is hashed too, since it may hold a line break. */
    static String combined(SortedMap<String, String> digests) {
        return Digests.ofLines(digests.entrySet().stream()
                .map(file -> Digests.ofLines(file.getKey()) + " " + file.getValue())
                .toArray());
    }

    String of(ListedFile file) {
        MessageDigest digest = Digests.newSha256();
        String fault = update(digest, file) ? "" : " damaged";
        return HexFormat.of().formatHex(digest.digest()) + fault;
    }

    /** Tells whether it could be read. On damaged input the library throws unchecked exceptions too. */
    private boolean update(MessageDigest digest, ListedFile file) {
        long left = Math.max(LEAST_BYTES, Math.min(room, OriginalFiles.MOST_CONTENT.bytes()));
        try (InputStream in = file.content().get()) {
            while (left > 0) {
                int count = in.read(buffer, 0, (int) Math.min(left, buffer.length));
                if (count < 0) {
                    break;
                }
                digest.update(buffer, 0, count);
                left -= count;
                room -= count;
            }
            return true;
        } catch (IOException | RuntimeException unreadable) {
            return false;
        }
    }
}
