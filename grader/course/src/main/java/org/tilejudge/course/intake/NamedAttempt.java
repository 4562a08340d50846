package org.tilejudge.course.intake;

import org.tilejudge.course.Person;

/** An attempt, and who its names say it is from. */
record NamedAttempt(Person sender, Attempt attempt) {}
