package org.tilejudge.hints;

import java.util.Optional;
import java.util.Set;
import org.tilejudge.formats.Layout;
import org.tilejudge.message.Message;

/** Detects children that are made in their parent's array. */
final class SharedArray implements SearchDetector {

    @Override
    public Set<Symptom> symptoms() {
        return Set.of(Symptom.LONG, Symptom.REFUSED, Symptom.EXHAUSTED, Symptom.WRONG);
    }

    @Override
    public Optional<Hint> explain(ProbeResult failure, SeenSearch seen) {

        // A search that changes one board in place may store it for some other purpose.
        return Optional.ofNullable(seen.search.change())
                .filter(change -> !seen.search.isSeen() || Symptom.of(failure) != Symptom.EXHAUSTED)
                .map(change -> Hint.of(
                                Cause.SHARED_ARRAY,
                                Message.of("hints.evidence.shared-array", seen.name(), Layout.compact(change.board())))
                        .at(seen.probing.line(change.place())));
    }
}
