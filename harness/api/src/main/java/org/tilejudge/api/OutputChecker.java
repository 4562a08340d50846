package org.tilejudge.api;

import java.util.Optional;

/**
 * For authors of problems: decides whether an output is right. It is found by {@link java.util.ServiceLoader} among the
 * sources in the problem's folder {@code checker}, and runs in the sandbox.
 */
public interface OutputChecker {
    /**
     * Returns what is wrong with the output, or nothing if it is right. An exception is the judge's fault.
     *
     * @param answer the test's answer file, or empty text if it has none
     */
    Optional<String> fault(String input, String answer, String output);
}
