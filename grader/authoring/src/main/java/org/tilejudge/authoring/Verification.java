package org.tilejudge.authoring;

import java.util.List;
import org.tilejudge.message.Message;

/**
 * What was found out about a problem.
 *
 * @param checked what holds
 * @param notes what wasn't looked at
 */
public record Verification(String problem, List<Message> checked, List<Message> faults, List<Message> notes) {
    /** Tells whether nothing is wrong. */
    public boolean passed() {
        return faults.isEmpty();
    }
}
