package org.tilejudge.review.route;

import org.tilejudge.web.Exchange;

/** Who is let in, and under what name they mark. */
public sealed interface DeskAccess permits SecretAddress, MarkerCodes {
    /** Returns what stands before every path. */
    String base();

    /**
     * Returns the name of whoever sent a request.
     *
     * @throws Refusal if they aren't let in
     */
    String marker(Exchange exchange);
}
