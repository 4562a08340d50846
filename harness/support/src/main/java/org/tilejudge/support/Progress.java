package org.tilejudge.support;

/** Hears how far a long task has got, from any thread. */
public interface Progress {

    /** Hears nothing. */
    Progress NONE = count -> {};

    /** This many more boards, students or files are done. */
    void advance(int count);
}
