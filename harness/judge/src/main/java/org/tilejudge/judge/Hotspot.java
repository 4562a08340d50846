package org.tilejudge.judge;

import org.tilejudge.message.Message;

/**
 * A line on which many steps were spent, those of the JDK methods that it called included.
 *
 * @param share of all the steps that were counted, from 0 to 1
 * @param what the call that took most of them, such as {@code visited.contains}, or else the line's own method
 * @param file the path in the submission
 * @param code the line's text, or empty if there are no sources
 * @param label the same as {@code what}, for a reader of either language
 */
public record Hotspot(double share, String what, String file, int line, String code, Message label) {

    /** Takes a name that is the same in every language. */
    public Hotspot(double share, String what, String file, int line, String code) {
        this(share, what, file, line, code, Message.verbatim(what));
    }
}
