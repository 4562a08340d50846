package org.tilejudge.rules;

/** What a solver must do without. {@link BannedMembers} says which parts of the JDK each covers. */
enum Ban {
    FILES(
            "no-files",
            "a solver may not touch files. Compute what you need, or put it in src/main/resources and read it with"
                    + " getResourceAsStream."),
    NETWORK("no-network", "a solver may not use the network. Compute the answer from the boards it is given."),
    PROCESSES("no-processes", "a solver may not start or control processes. Do the work in Java; threads are fine."),
    REFLECTION("no-reflection", "a solver may not use reflection. Call constructors and methods directly."),
    STDOUT("no-stdout", "standard output carries the answers. Return the moves, and print debug text to System.err.");

    private final String id;
    private final String advice;

    Ban(String id, String advice) {
        this.id = id;
        this.advice = advice;
    }

    String id() {
        return id;
    }

    String advice() {
        return advice;
    }
}
