package org.tilejudge.judge.submission;

import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;

/**
 * The most that a submission may be. What is passed over, such as {@code .git} or a report, doesn't count.
 *
 * @param nesting how many archives may lie one in another
 */
public record InputLimits(Size unpacked, int files, int nesting) {

    /** 10 MiB, 1,000 files and 3 archives. */
    public static final InputLimits DEFAULT = new InputLimits(Size.mib(10), 1000, 3);

    /** Refuses limits that nothing could meet, or that no heap could hold. */
    public InputLimits {
        if (unpacked.bytes() < 1 || unpacked.bytes() > Size.mib(1024).bytes() || files < 1 || nesting < 1) {
            throw BadInputException.of(Message.of("submission.limit.range"));
        }
    }
}
