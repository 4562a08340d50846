package org.tilejudge.exercise;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.codec.LimitKeys;
import org.tilejudge.support.Texts;

/** Writes what {@link PartReader} reads. */
public final class PartWriter {

    private PartWriter() {}

    /** Returns the keys of a part whose tests or stubs are all in one folder, and public. It replaces no class. */
    public static Map<String, Object> withOwnTests(Part part, String folder) {
        return keys(part, Map.of("problem", folder, "public-tests", PartReader.OWN));
    }

    /** Returns the keys of a part whose tests are drawn again, by its {@link PartReader#drawing} and from its seed. */
    public static Map<String, Object> withDrawnTests(Part part, String problem, Map<String, String> drawing) {
        Map<String, String> tests = new TreeMap<>(drawing);
        tests.put("problem", problem);
        return keys(part, tests);
    }

    private static Map<String, Object> keys(Part part, Map<String, String> tests) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("title", part.title());
        keys.put("points", new BigDecimal(part.points().toString()));
        if (!(part.exercise() instanceof Exercise.Judged judged)) {
            keys.put("score", Texts.word(part.isHidden() ? PartReader.Score.HIDDEN : PartReader.Score.MANUAL));
            return keys;
        }
        if (judged.scored().question() instanceof Question.Api asked) {
            keys.put(JavaPartReader.API, requireNonNull(tests.get("problem")));
            keys.put("extras", Texts.word(asked.extras()));
            keys.put("forbidden", asked.forbidden());
            return keys;
        }
        Optional.ofNullable(judged.className()).ifPresent(name -> keys.put("class", name));
        if (judged.scored().question() instanceof Question.Estimates asked) {
            keys.put("score", Texts.word(PartReader.Score.HEURISTIC));
            keys.put("goal", Layout.compact(asked.goal()));
            keys.put(asked.aim() == Question.Estimates.Aim.SAME_VALUES ? "match" : "against", asked.reference());
        } else if (judged.scored().question() instanceof Question.UnitTests asked) {
            keys.put(JavaPartReader.PUBLIC_JUNIT, requireNonNull(tests.get("problem")));
            keys.put("weights", asked.weights());
        } else {
            keys.putAll(new TreeMap<>(tests));
            scoring(judged.scoring(), keys);
            Optional.ofNullable(part.algorithm()).ifPresent(asked -> keys.put(PartReader.ALGORITHM, Texts.word(asked)));
        }
        keys.put("limits", LimitKeys.write(judged.scored().limits()));
        return keys;
    }

    private static void scoring(Scoring scoring, Map<String, Object> keys) {
        if (scoring instanceof Scoring.Efficiency efficiency) {
            keys.put("score", Texts.word(PartReader.Score.EFFICIENCY));
            keys.put("against", efficiency.reference());
        } else if (scoring instanceof Scoring.Match match) {
            keys.put("match", match.reference());
        } else if (scoring instanceof Scoring.Correctness) {
            keys.put("score", Texts.word(PartReader.Score.CORRECTNESS));
        }
    }
}
