package org.tilejudge.judge.internal.bytecode;

import org.tilejudge.support.Texts;

/** What a submission is told when it reaches a forbidden member. {@code allow-list.txt} names most of these. */
enum Advice {
    FILES,
    SERIALISATION,
    NETWORK,
    PROCESSES,
    NATIVE_CODE,
    OFF_HEAP,
    REFLECTION,
    CLASS_LOADING,
    THREADS,
    SCREEN,
    MEASURING,
    SECURITY,
    HARNESS,
    TESTS,
    UNLISTED,
    SUBCLASS;

    String key() {
        return "worker.advice." + Texts.word(this);
    }
}
