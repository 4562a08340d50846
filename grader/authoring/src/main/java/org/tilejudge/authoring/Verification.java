package org.tilejudge.authoring;

import java.util.List;

/**
 * What was found out about a problem.
 *
 * @param checked what holds
 * @param notes what wasn't looked at
 */
public record Verification(String problem, List<String> checked, List<String> faults, List<String> notes) {
    /** Tells whether nothing is wrong. */
    public boolean passed() {
        return faults.isEmpty();
    }
}
