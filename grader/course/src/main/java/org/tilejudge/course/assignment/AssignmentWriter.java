package org.tilejudge.course.assignment;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.exercise.Draw;
import org.tilejudge.exercise.PartWriter;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.support.Texts;
import org.tilejudge.support.YamlWriter;

/** Writes what {@link AssignmentFile} reads. */
public final class AssignmentWriter {

    /** The folder beside the file in which a starter is expected. */
    public static final String STARTER = "starter";

    private AssignmentWriter() {}

    /**
     * Returns an assignment's keys, for {@link YamlWriter}.
     *
     * @param seed {@code null} where no test is drawn
     * @param libraries the paths of jars, from the file
     * @param parts each part's keys, from {@link PartWriter}, by its id
     */
    public static Map<String, Object> keys(
            String title,
            @Nullable String seed,
            Draw draw,
            Policy policy,
            List<String> libraries,
            Map<String, Map<String, Object>> parts) {
        Map<String, Object> keys = new LinkedHashMap<>(Map.of("title", title));
        Optional.ofNullable(seed).ifPresent(secret -> keys.put("seed", secret));
        // The default is left out, so that older releases can still read the file.
        if (draw != Draw.RANDOM) {
            keys.put(Draw.KEY, Texts.word(draw));
        }
        keys.putAll(policy.rules().keys());
        if (!policy.rules().starter().isEmpty()) {
            keys.put("starter", STARTER);
        }
        if (!libraries.isEmpty()) {
            keys.put(Libraries.KEY, libraries);
        }
        keys.put("hints", Texts.word(policy.hints()));
        Deadline deadline = policy.deadline();
        if (deadline.due() != null) {
            keys.put(
                    "late",
                    new TreeMap<>(
                            Map.of("due", deadline.due().toString(), "percent-per-day", deadline.percentPerDay())));
        }
        keys.put("parts", parts);
        return keys;
    }
}
