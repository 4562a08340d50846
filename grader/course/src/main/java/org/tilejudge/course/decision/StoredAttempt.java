package org.tilejudge.course.decision;

/** An attempt in a stored file: what it is called in its download, and a checksum of all its files. */
public record StoredAttempt(String file, String checksum) {}
