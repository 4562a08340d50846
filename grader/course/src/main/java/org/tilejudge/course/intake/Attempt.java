package org.tilejudge.course.intake;

import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.submission.Item;

/**
 * What one student handed in at one time.
 *
 * @param label what it is called in the download
 * @param time when, if the names say so
 * @param markedLate whether the names say that it was late, and not by how much
 */
public record Attempt(
        String label, List<Item> files, @Nullable LocalDateTime time, boolean markedLate) {
    /**
     * By time, and where that is unknown by name, so that {@code a (2).zip} and {@code a-v2.zip} follow {@code a.zip}.
     */
    static final Comparator<Attempt> ORDER = Comparator.comparing(
                    Attempt::time, Comparator.nullsFirst(Comparator.<LocalDateTime>naturalOrder()))
            .thenComparing(attempt -> attempt.label().length())
            .thenComparing(Attempt::label);
}
