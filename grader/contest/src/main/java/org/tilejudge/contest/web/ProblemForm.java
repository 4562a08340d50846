package org.tilejudge.contest.web;

import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.Draft;
import org.tilejudge.web.Refusal;

/**
 * What a problem's form is filled in with.
 *
 * @param entry the class to run, or empty
 * @param input one's own, to run on, or empty
 * @param refusal why it was not taken, if it has been sent
 */
record ProblemForm(
        Draft draft, String entry, String input, @Nullable Refusal refusal) {}
