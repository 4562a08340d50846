package org.tilejudge.judge.internal.sandbox;

import org.tilejudge.judge.Isolation;

/**
 * The isolation that workers get here.
 *
 * @param obstacle why it is less than was wanted, or empty
 */
public record Setting(Isolation isolation, String obstacle) {}
