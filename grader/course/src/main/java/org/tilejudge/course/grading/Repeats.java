package org.tilejudge.course.grading;

import java.util.ArrayList;
import java.util.List;
import org.tilejudge.course.intake.Arrival;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.intake.ClassList;

/** A course system's second download has all of the first again. That must not displace a fix that came in between. */
public final class Repeats {
    private final SubmissionReader reader;

    private Repeats(SubmissionReader reader) {
        this.reader = reader;
    }

    /** Returns the class without the attempts that only repeat one of an earlier download. */
    public static ClassList withoutRepeats(ClassList classList, SubmissionReader reader) {
        return new ClassList(
                classList.entries().stream()
                        .map(entry -> new ClassList.Entry(
                                entry.student(), new Repeats(reader).withoutRepeats(entry.attempts()), entry.doubt()))
                        .toList(),
                classList.strays(),
                classList.notices());
    }

    private List<Attempt> withoutRepeats(List<Attempt> attempts) {
        List<Attempt> kept = new ArrayList<>();
        for (Attempt attempt : attempts) {
            List<Attempt> namesakes = kept.stream()
                    .filter(earlier -> earlier.download() < attempt.download()
                            && earlier.label().equals(attempt.label())
                            && hasRival(earlier, attempts) == hasRival(attempt, attempts))
                    .toList();
            // Moodle shows what a student has there now, and they may have gone back to an older version.
            int passedOver = attempt.arrival() instanceof Arrival.InMoodle ? Math.max(0, namesakes.size() - 1) : 0;
            if (namesakes.stream().skip(passedOver).noneMatch(earlier -> repeats(attempt, earlier))) {
                kept.add(attempt);
            }
        }
        return List.copyOf(kept);
    }

    /** An attempt that is given again without its team-mate's has been chosen. */
    private static boolean hasRival(Attempt attempt, List<Attempt> all) {
        return all.stream().anyMatch(attempt::competesWith);
    }

    /** A new report beside the old code is a new attempt. */
    private boolean repeats(Attempt attempt, Attempt earlier) {
        return reader.checksum(attempt).equals(reader.checksum(earlier));
    }
}
