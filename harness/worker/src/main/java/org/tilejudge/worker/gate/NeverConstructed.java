package org.tilejudge.worker.gate;

/** The guard adds this to a class whose constructors it traps. Deserialising would pass them by. */
public interface NeverConstructed {}
