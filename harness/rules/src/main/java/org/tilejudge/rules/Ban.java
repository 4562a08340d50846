package org.tilejudge.rules;

/** What a solver must do without. {@link BannedMembers} says which parts of the JDK each covers. */
enum Ban {
    FILES("no-files", "rules.ban.files"),
    NETWORK("no-network", "rules.ban.network"),
    PROCESSES("no-processes", "rules.ban.processes"),
    REFLECTION("no-reflection", "rules.ban.reflection"),
    STDOUT("no-stdout", "rules.ban.stdout");

    private final String id;
    private final String adviceKey;

    Ban(String id, String adviceKey) {
        this.id = id;
        this.adviceKey = adviceKey;
    }

    String id() {
        return id;
    }

    RuleText advice() {
        return RuleText.of(adviceKey);
    }
}
