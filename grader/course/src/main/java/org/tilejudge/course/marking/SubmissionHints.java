package org.tilejudge.course.marking;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.exercise.Part;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Message;

/** What probing and watching have shown of a submission's parts. */
final class SubmissionHints {

    private final Policy.Hints wanted;
    private final Map<String, PartHints> byPart = new HashMap<>();
    private final Map<String, Diagnosis> diagnoses = new HashMap<>();

    SubmissionHints(Policy.Hints wanted) {
        this.wanted = wanted;
    }

    /** Diagnoses a part that was run. Returns what shows that its search is not the one asked for, if anything does. */
    Optional<Message> diagnose(Mark mark, PartHints hints) {
        byPart.put(mark.part().id(), hints);
        Diagnosis diagnosis =
                wanted == Policy.Hints.ON ? hints.diagnose(requireNonNull(mark.verdict())) : Diagnosis.NONE;
        if (!diagnosis.equals(Diagnosis.NONE)) {
            diagnoses.put(mark.part().id(), diagnosis);
        }
        return Optional.ofNullable(mark.part().algorithm()).flatMap(hints::mismatch);
    }

    /** Returns the kind of search that a part is seen to make. */
    Algorithm algorithmOf(Part part) {
        PartHints hints = byPart.get(part.id());
        return hints == null ? Algorithm.UNKNOWN : hints.algorithm();
    }

    Map<String, Diagnosis> diagnoses() {
        return Map.copyOf(diagnoses);
    }
}
