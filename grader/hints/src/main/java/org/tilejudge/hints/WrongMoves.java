package org.tilejudge.hints;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Letters;
import org.tilejudge.formats.Replay;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** Detects paths that are right but for their order, or for what the directions are called. */
final class WrongMoves implements BugDetector {
    private static final List<Naming> NAMINGS = List.of(
            new Naming("udlr", List.of()),
            new Naming("durl", List.of(Cause.TILE_MOVES)),
            new Naming("lrud", List.of(Cause.ROWS_AND_COLUMNS)),
            new Naming("rldu", List.of(Cause.ROWS_AND_COLUMNS, Cause.TILE_MOVES)),
            new Naming("dulr", List.of(Cause.AXIS_FLIPPED)),
            new Naming("udrl", List.of(Cause.AXIS_FLIPPED)));

    /** @param meant what is meant by up, down, left and right */
    private record Naming(String meant, List<Cause> causes) {
        Repair forwards() {
            List<Move> moves = Letters.read(meant);
            return new Repair(
                    causes,
                    path -> path.stream()
                            .map(move -> moves.get("UDLR".indexOf(move.name().charAt(0))))
                            .toList());
        }
    }

    private record Repair(List<Cause> causes, UnaryOperator<List<Move>> change) {
        Repair backwards() {
            // These two slips together are what a search from the goal gives.
            List<Cause> all = causes.equals(List.of(Cause.TILE_MOVES))
                    ? List.of(Cause.GOAL_TO_START)
                    : Stream.concat(causes.stream(), Stream.of(Cause.PATH_REVERSED))
                            .toList();
            return new Repair(all, path -> {
                List<Move> reversed = new ArrayList<>(change.apply(path));
                Collections.reverse(reversed);
                return reversed;
            });
        }

        boolean mends(ProbeResult seen) {
            return seen.moves()
                    .map(path -> Replay.of(seen.puzzle(), change.apply(path)).solves())
                    .orElse(!seen.failed());
        }
    }

    @Override
    public List<Hint> explain(Evidence evidence) {
        List<Repair> fitting = NAMINGS.stream()
                .map(Naming::forwards)
                .flatMap(repair -> Stream.of(repair, repair.backwards()))
                .filter(repair -> evidence.results().stream().allMatch(repair::mends))
                .toList();
        if (fitting.size() != 1 || evidence.failures().size() < ENOUGH) {
            return List.of();
        }
        Repair repair = fitting.get(0);
        ProbeResult example = evidence.example();
        List<Move> given = example.moves().orElseThrow();
        return repair.causes().stream()
                .map(cause -> Hint.of(
                        cause,
                        Message.of(
                                "hints.evidence.wrong-moves",
                                evidence.name(example),
                                Texts.clip(Letters.write(given)),
                                Texts.clip(Letters.write(repair.change().apply(given))),
                                evidence.failures().size())))
                .toList();
    }
}
