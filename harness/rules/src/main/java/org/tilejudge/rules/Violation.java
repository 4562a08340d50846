package org.tilejudge.rules;

/**
 * One place where a rule is broken.
 *
 * @param rule the rule's id, such as {@code no-stdout}
 * @param text what is wrong, and the fix
 * @param file the path below the source folder, such as {@code solver/MySolver.java}
 * @param line counted from 1, or 0 where the class files name no line
 */
public record Violation(String rule, RuleText text, String file, int line) {

    /** Returns what is wrong, and the fix, in English. */
    public String message() {
        return text.english();
    }

    /** Tells whether only a further file could mend it: the services file, or one for a class of its own. */
    public boolean needsAnotherFile() {
        return rule.equals(SolverRules.REGISTERED)
                || text.arguments().stream()
                        .anyMatch(fix ->
                                fix instanceof RuleText words && words.key().equals(SolverRules.MOVE_TO_OWN_FILE));
    }

    /** Returns it with advice that names no folder, for somebody who has handed in files and no project. */
    public Violation withoutFolders() {
        return new Violation(rule, text.withoutFolders(), file, line);
    }
}
