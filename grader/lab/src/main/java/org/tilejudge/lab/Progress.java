package org.tilejudge.lab;

/** Hears how far an experiment has got, from any thread. */
public interface Progress {

    /** Hears nothing. */
    Progress NONE = boards -> {};

    /** This many more boards are done with. */
    void advance(int boards);
}
