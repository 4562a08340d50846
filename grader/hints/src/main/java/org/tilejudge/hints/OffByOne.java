package org.tilejudge.hints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Letters;
import org.tilejudge.formats.Replay;
import org.tilejudge.message.Message;

/** Detects an off-by-one error: every answer is one too long or too short, in the same way. */
final class OffByOne implements BugDetector {
    private static final Pattern COUNT_AND_MOVES = Pattern.compile("(\\d{1,9})(?:\\s+([udlrUDLR]+))?");

    private record Variant(String evidenceKey, Predicate<ProbeResult> fits) {}

    private static final List<Variant> VARIANTS = List.of(
            new Variant("hints.evidence.count-high", seen -> miscounts(seen, 1)),
            new Variant("hints.evidence.count-low", seen -> miscounts(seen, -1)),
            new Variant("hints.evidence.last-move-missing", seen -> lacks(seen, List::size)),
            new Variant("hints.evidence.first-move-missing", seen -> lacks(seen, path -> 0)),
            new Variant("hints.evidence.extra-first-move", seen -> solvesWithout(seen, path -> 0)),
            new Variant("hints.evidence.extra-last-move", seen -> solvesWithout(seen, path -> path.size() - 1)));

    @Override
    public List<Hint> explain(Evidence evidence) {
        // A solved board often has a branch of its own, and has no move to lose.
        List<ProbeResult> unsolved =
                evidence.results().stream().filter(seen -> seen.distance() > 0).toList();
        List<Variant> fitting = VARIANTS.stream()
                .filter(variant -> unsolved.stream().allMatch(variant.fits()))
                .toList();
        if (fitting.size() != 1 || unsolved.size() < ENOUGH) {
            return List.of();
        }
        ProbeResult example = evidence.example();
        return List.of(Hint.of(
                Cause.OFF_BY_ONE,
                Message.of(fitting.get(0).evidenceKey(), evidence.name(example), example.quoted(), unsolved.size())));
    }

    private static boolean miscounts(ProbeResult seen, int by) {
        if (seen.answer() instanceof Answer.Length count) {
            return count.length() - by == seen.distance();
        }
        Matcher line = COUNT_AND_MOVES.matcher(seen.printed());
        return line.matches()
                && line.group(2) != null
                && Integer.parseInt(line.group(1)) - by == line.group(2).length()
                && Replay.of(seen.puzzle(), Letters.read(line.group(2))).solves();
    }

    private static boolean lacks(ProbeResult seen, ToIntFunction<List<Move>> where) {
        return seen.moves().stream()
                .anyMatch(path -> Arrays.stream(Move.values()).anyMatch(move -> {
                    List<Move> longer = new ArrayList<>(path);
                    longer.add(where.applyAsInt(path), move);
                    return Replay.of(seen.puzzle(), longer).solves();
                }));
    }

    private static boolean solvesWithout(ProbeResult seen, ToIntFunction<List<Move>> where) {
        return seen.moves().filter(path -> !path.isEmpty()).stream().anyMatch(path -> {
            List<Move> shorter = new ArrayList<>(path);
            shorter.remove(where.applyAsInt(path));
            return Replay.of(seen.puzzle(), shorter).solves();
        });
    }
}
