package org.tilejudge.worker.driver;

/** The submission returned something that the API rules out. The message stands alone, without a trace. */
public final class BrokenContract extends Exception {

    BrokenContract(String message) {
        super(message, null, false, false);
    }
}
