package org.tilejudge.hints;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Replay;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;

/** Detects wrong printing: the search is right, but what is printed is not what was asked for. */
final class WrongOutput implements BugDetector {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^A-Za-z0-9-]+");
    private static final Pattern PROSE = Pattern.compile("[\\p{L}:>&&[^udlrUDLR]]");

    @Override
    public List<Hint> explain(Evidence evidence) {
        List<ProbeResult> failures = evidence.failures();
        if (failures.size() < ENOUGH
                || failures.stream().anyMatch(failure -> failure.test().verdict() != Verdict.WA)) {
            return List.of();
        }
        ProbeResult example = evidence.example();
        if (evidence.results().stream().allMatch(seen -> seen.printed().equals(Integer.toString(seen.distance())))) {
            return List.of(Hint.of(
                    Cause.DISTANCE_FOR_MOVES,
                    Message.of(
                            "hints.evidence.distance-only",
                            evidence.name(example),
                            example.quoted(),
                            evidence.results().size())));
        }
        if (failures.stream().allMatch(failure -> saysMore(failure) && holdsAnswer(failure, evidence.format()))) {
            return List.of(Hint.of(
                    Cause.PROMPTS,
                    Message.of(
                            "hints.evidence.other-text", evidence.name(example), example.quoted(), failures.size())));
        }
        return List.of();
    }

    private static boolean saysMore(ProbeResult failure) {
        return failure.probe().before() == null
                && failure.answer() == null
                && (PROSE.matcher(failure.printed()).find()
                        || failure.printed().lines().count() > 2);
    }

    /** An answer is no word, one word or two. */
    private static boolean holdsAnswer(ProbeResult failure, Format format) {
        return Stream.concat(Stream.of(""), failure.printed().lines().flatMap(WrongOutput::phrases))
                .anyMatch(text -> isRight(text, failure.probe(), format));
    }

    private static Stream<String> phrases(String line) {
        List<String> words = BETWEEN_WORDS.splitAsStream(line).toList();
        return Stream.concat(
                words.stream(),
                IntStream.range(1, words.size()).mapToObj(second -> words.get(second - 1) + " " + words.get(second)));
    }

    private static boolean isRight(String text, Probe probe, Format format) {
        try {
            Answer answer = format.readAnswer(text);
            return answer instanceof Answer.Moves path
                    ? Replay.of(probe.puzzle(), path.moves()).solves()
                    : answer.equals(new Answer.Length(probe.distance()));
        } catch (IllegalArgumentException noAnswer) {
            return false;
        }
    }
}
