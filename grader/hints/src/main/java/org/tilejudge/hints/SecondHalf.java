package org.tilejudge.hints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Letters;
import org.tilejudge.formats.Replay;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** Detects a search from both ends whose half from the goal is joined on without being turned round in full. */
final class SecondHalf implements BugDetector {

    /** What may have been left undone to that half. */
    private enum Omission {
        ORDER,
        DIRECTIONS,
        BOTH;

        List<Move> mend(List<Move> path, int meeting) {
            List<Move> mended = new ArrayList<>(path);
            List<Move> half = mended.subList(meeting, mended.size());
            if (this != DIRECTIONS) {
                Collections.reverse(half);
            }
            if (this != ORDER) {
                half.replaceAll(Move::opposite);
            }
            return mended;
        }

        /** Returns the path as it reaches the goal, if this mends it from some move on. */
        Optional<List<Move>> mend(ProbeResult failure) {
            return failure.moves().filter(path -> path.size() == failure.distance()).stream()
                    .flatMap(path -> IntStream.range(0, path.size()).mapToObj(meeting -> mend(path, meeting)))
                    .filter(path -> Replay.of(failure.puzzle(), path).solves())
                    .findFirst();
        }
    }

    @Override
    public List<Hint> explain(Evidence evidence) {
        List<ProbeResult> failures = evidence.failures();
        List<Omission> fitting = Arrays.stream(Omission.values())
                .filter(omission -> failures.stream()
                        .allMatch(failure -> omission.mend(failure).isPresent()))
                .toList();
        if (failures.size() < ENOUGH
                || fitting.size() != 1
                || new Survey(evidence.probing()).algorithm() != Algorithm.BIDIRECTIONAL) {
            return List.of();
        }
        ProbeResult example = evidence.example();
        return List.of(Hint.of(
                Cause.SECOND_HALF,
                Message.of(
                        "hints.evidence.second-half",
                        evidence.name(example),
                        Letters.write(example.moves().orElseThrow()),
                        Letters.write(fitting.get(0).mend(example).orElseThrow()),
                        Message.of("hints.half." + Texts.word(fitting.get(0))),
                        failures.size())));
    }
}
