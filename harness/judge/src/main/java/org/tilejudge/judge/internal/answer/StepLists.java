package org.tilejudge.judge.internal.answer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the lists of steps that text may hold: those of one line, or one from each of the lines that read alike. A list
 * is taken whole, and only a few are taken, so that printing every possible path earns nothing.
 */
final class StepLists {
    private static final int MOST_AT_EACH_END = 12;
    private static final int MOST_STEPS_A_LINE = 4;
    private static final Pattern VARYING = Pattern.compile("[^\\p{L}]+");

    private StepLists() {}

    /** Returns the lists of the steps that fit a pattern. */
    static List<List<String>> in(String text, Pattern step) {
        List<List<String>> single = new ArrayList<>();
        List<List<List<String>>> blocks = new ArrayList<>();
        Map<String, List<List<String>>> alike = new LinkedHashMap<>();
        String before = null;
        for (String line : text.lines().filter(each -> !each.isBlank()).toList()) {
            List<String> steps = steps(line, step);
            String wording = steps.isEmpty()
                    ? null
                    : VARYING.matcher(step.matcher(line).replaceAll("")).replaceAll("");
            if (wording != null) {
                single.add(steps);
                single.add(steps(line.substring(Math.max(line.lastIndexOf(':'), line.lastIndexOf('=')) + 1), step));
                if (!wording.equals(before)) {
                    blocks.add(new ArrayList<>());
                }
                blocks.get(blocks.size() - 1).add(steps);
                alike.computeIfAbsent(wording, first -> new ArrayList<>()).add(steps);
            }
            before = wording;
        }
        Stream<List<String>> ofSeveralLines = Stream.concat(
                        ends(blocks.stream().filter(block -> block.size() > 1).toList()),
                        ends(List.copyOf(alike.values())))
                .flatMap(StepLists::across);
        List<List<String>> distinct = single.stream().distinct().toList();
        return Stream.of(ends(distinct), ofSeveralLines, withFirstStepAbove(blocks))
                .flatMap(lists -> lists)
                .filter(steps -> !steps.isEmpty())
                .distinct()
                .toList();
    }

    /** A prompt or a label often has the first step on its line. */
    private static Stream<List<String>> withFirstStepAbove(List<List<List<String>>> blocks) {
        return ends(IntStream.range(1, blocks.size()).boxed().toList()).map(index -> {
            List<String> above = blocks.get(index - 1).get(blocks.get(index - 1).size() - 1);
            return Stream.concat(
                            Stream.of(above.get(above.size() - 1)),
                            blocks.get(index).stream().map(line -> line.get(line.size() - 1)))
                    .toList();
        });
    }

    /** Returns all steps of some lines, and then the first of each, the second of each, and so on. */
    private static Stream<List<String>> across(List<List<String>> lines) {
        int fewest = lines.stream().mapToInt(List::size).min().orElseThrow();
        return Stream.concat(
                Stream.of(lines.stream().flatMap(List::stream).toList()),
                IntStream.range(0, Math.min(fewest, MOST_STEPS_A_LINE))
                        .mapToObj(place ->
                                lines.stream().map(line -> line.get(place)).toList()));
    }

    private static <T> Stream<T> ends(List<T> all) {
        return IntStream.range(0, all.size())
                .filter(index -> index < MOST_AT_EACH_END || index >= all.size() - MOST_AT_EACH_END)
                .mapToObj(all::get);
    }

    private static List<String> steps(String line, Pattern step) {
        return step.matcher(line).results().map(MatchResult::group).toList();
    }
}
