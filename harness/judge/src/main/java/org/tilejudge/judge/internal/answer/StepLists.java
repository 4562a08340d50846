package org.tilejudge.judge.internal.answer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the lists of steps that text may hold: those of one line, or one from each of some lines that read alike or
 * stand together. A list is taken whole, and only a few are, so that printing every possible path earns nothing.
 */
final class StepLists {
    private static final int MOST_AT_EACH_END = 12;
    private static final int MOST_STEPS_A_LINE = 4;
    private static final Pattern VARYING = Pattern.compile("[^\\p{L}]+");

    /** A line with its steps, and the letters that remain without those. */
    private record Line(String text, List<String> steps, String wording) {
        static Line of(String text, Pattern step) {
            List<String> steps = StepLists.steps(text, step);
            return new Line(
                    text,
                    steps,
                    steps.isEmpty()
                            ? ""
                            : VARYING.matcher(step.matcher(text).replaceAll("")).replaceAll(""));
        }
    }

    private StepLists() {}

    /** Returns the lists of the steps that fit a pattern. */
    static List<List<String>> in(String text, Pattern step) {
        List<Line> lines = text.lines()
                .filter(line -> !line.isBlank())
                .map(line -> Line.of(line, step))
                .toList();
        List<Line> stepping =
                lines.stream().filter(line -> !line.steps.isEmpty()).toList();
        List<List<String>> single = stepping.stream()
                .flatMap(line -> Stream.of(
                        line.steps,
                        steps(
                                line.text.substring(
                                        Math.max(line.text.lastIndexOf(':'), line.text.lastIndexOf('=')) + 1),
                                step)))
                .distinct()
                .toList();
        Stream<List<Line>> groups = Stream.of(
                        blocks(lines, (above, line) -> above.wording.equals(line.wording)),
                        List.copyOf(stepping.stream()
                                .collect(Collectors.groupingBy(Line::wording, LinkedHashMap::new, Collectors.toList()))
                                .values()),
                        blocks(lines, (above, line) -> true),
                        stepping.isEmpty() ? List.<List<Line>>of() : List.of(stepping))
                .flatMap(StepLists::ends);
        return Stream.concat(
                        ends(single),
                        groups.flatMap(
                                group -> across(group.stream().map(Line::steps).toList())))
                .filter(steps -> !steps.isEmpty())
                .distinct()
                .toList();
    }

    /** Returns the stretches of lines with steps, in which each belongs with the one above. */
    private static List<List<Line>> blocks(List<Line> lines, BiPredicate<Line, Line> belongs) {
        List<List<Line>> blocks = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            if (line.steps.isEmpty()) {
                continue;
            }
            if (index == 0 || lines.get(index - 1).steps.isEmpty() || !belongs.test(lines.get(index - 1), line)) {
                blocks.add(new ArrayList<>());
            }
            blocks.get(blocks.size() - 1).add(line);
        }
        return blocks.stream().filter(block -> block.size() > 1).toList();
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
