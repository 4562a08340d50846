package org.tilejudge.judge.internal.bytecode;

/** What the guard does about a member. */
sealed interface Rule {

    Rule ALLOW = new Allow();

    /** Leaves it alone. */
    record Allow() implements Rule {}

    /** Leaves it alone, but it changes the JDK for good, so each test gets a JVM of its own. */
    record Retire() implements Rule {}

    /** Calls the stand-in of the same name in this class of the gate. */
    record Redirect(String gate) implements Rule {}

    /** Passes its arguments through the overloads of this method of the gate. */
    record Filter(String gate, String method) implements Rule {}

    /** Of a class's constructors: makes or extends this subclass of the gate's instead. */
    record Subclass(String gate) implements Rule {}

    /** Puts a trap before it. */
    record Forbid(Advice advice) implements Rule {}
}
