package org.tilejudge.rules;

/**
 * One place where a rule is broken.
 *
 * @param rule the rule's id, such as {@code no-stdout}
 * @param message what is wrong, and the fix
 * @param file the path below the source folder, such as {@code solver/MySolver.java}
 * @param line counted from 1, or 0 where the class files name no line
 */
public record Violation(String rule, String message, String file, int line) {}
