package org.tilejudge.contest.model;

import java.time.Instant;

/** A message from the organisers, shown on every page. */
public record Announcement(Instant time, String text) {}
