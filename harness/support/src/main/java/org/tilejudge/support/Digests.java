package org.tilejudge.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Collectors;

/** Names content by its hash. */
public final class Digests {
    private Digests() {}

    /** Returns the SHA-256, in hexadecimal. */
    public static String of(byte[] content) {
        return HexFormat.of().formatHex(sha256(content));
    }

    /** Returns the SHA-256 of some values' text, each on a line of its own. */
    public static String ofLines(Object... values) {
        return of(Arrays.stream(values)
                .map(String::valueOf)
                .collect(Collectors.joining("\n"))
                .getBytes(UTF_8));
    }

    /** Returns a seed that follows from a text. Hidden tests follow from it, so it must never change. */
    public static long seed(String text) {
        return ByteBuffer.wrap(sha256(text.getBytes(UTF_8))).getLong();
    }

    /** Returns the SHA-256. */
    public static byte[] sha256(byte[] content) {
        return newSha256().digest(content);
    }

    /** Starts a SHA-256, for content that is too large to hold. */
    public static MessageDigest newSha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
