package org.tilejudge.contest.model;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A message from the organisers, shown on every page.
 *
 * @param corrected when its text was last changed, if it was
 */
public record Announcement(
        long number, Instant time, String text, @Nullable Instant corrected) {}
