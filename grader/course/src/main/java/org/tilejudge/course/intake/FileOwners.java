package org.tilejudge.course.intake;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;

/** What the instructor has said of whose a file is. That goes before its name. */
public interface FileOwners {

    /**
     * What they have said of one file.
     *
     * @param student {@code null} if it is nobody's
     */
    record Owner(@Nullable Person student) {}

    /** Returns what they have said of this attempt's files, if anything. */
    Optional<Owner> of(Attempt attempt);
}
