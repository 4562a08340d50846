package org.tilejudge.course.decision;

/** Somebody else has changed what a marker was about to, since the marker saw it. */
public final class Conflict extends RuntimeException {
    private final transient LoggedDecision other;

    /** Takes what the marker hasn't seen. */
    public Conflict(LoggedDecision other) {
        super(other.decision().summary().english());
        this.other = other;
    }

    /** Returns what the marker hasn't seen. */
    public LoggedDecision other() {
        return other;
    }
}
