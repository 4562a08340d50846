package org.tilejudge.judge.internal.bytecode;

/** A class file that this JDK can't run. */
public final class UnusableClassException extends Exception {

    UnusableClassException(String message) {
        super(message);
    }
}
