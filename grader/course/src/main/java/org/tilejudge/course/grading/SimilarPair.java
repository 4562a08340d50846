package org.tilejudge.course.grading;

import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;

/**
 * Two works that are alike. It is a reason to read them, and never changes a mark.
 *
 * @param second {@code null} for our reference solutions
 * @param share how much of the shorter is in the longer, from 0 to 1
 */
public record SimilarPair(Person first, @Nullable Person second, double share) {}
