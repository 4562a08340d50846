package org.tilejudge.course.feedback;

import org.tilejudge.course.Person;
import org.tilejudge.message.Message;

/** A student whom the zip of feedback doesn't reach, and why. */
public record LeftOut(Person student, Message reason) {}
