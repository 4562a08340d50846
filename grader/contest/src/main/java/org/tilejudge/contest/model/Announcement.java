package org.tilejudge.contest.model;

import java.time.Instant;

/** A word from the organisers to all. */
public record Announcement(Instant time, String text) {}
