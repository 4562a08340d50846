package org.tilejudge.judge;

import org.tilejudge.message.Message;

/** An amount of memory or data. */
public record Size(long bytes) {

    private static final long MIB = 1 << 20;

    /** Refuses a negative amount. */
    public Size {
        if (bytes < 0) {
            throw BadInputException.of(Message.of("judge.negative-size"));
        }
    }

    /** Returns this many mebibytes. */
    public static Size mib(int mebibytes) {
        return new Size(mebibytes * MIB);
    }

    /** Returns this size in mebibytes. */
    public double inMib() {
        return (double) bytes / MIB;
    }

    /** Writes {@code 256 MiB} or {@code 1000 bytes}, exactly. */
    @Override
    public String toString() {
        return bytes % MIB == 0 ? bytes / MIB + " MiB" : bytes + " bytes";
    }
}
