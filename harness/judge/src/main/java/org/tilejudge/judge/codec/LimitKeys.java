package org.tilejudge.judge.codec;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Size;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

/** Reads and writes the {@code limits} of a problem or an assignment. */
public final class LimitKeys {
    private LimitKeys() {}

    /** Returns the usual limits with those that are given in their place. */
    public static Limits read(Yaml yaml, Limits usual) {
        Limits limits = usual;
        for (Map.Entry<String, Yaml> limit : yaml.only("seconds", "memory-mib", "output-mib", "threads", "steps")
                .entries()
                .entrySet()) {
            Limits before = limits;
            limits = limit.getValue().as(text -> switch (limit.getKey()) {
                case "seconds" -> before.withTime(Texts.duration(text));
                case "memory-mib" -> before.withMemory(Size.mib(Texts.integer(text)));
                case "output-mib" -> before.withOutput(Size.mib(Texts.integer(text)));
                case "steps" -> before.withSteps(Texts.large(text));
                default -> before.withThreads(Texts.integer(text));
            });
        }
        return limits;
    }

    /** Returns the keys that {@link #read} turns into these limits. */
    public static Map<String, Object> write(Limits limits) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("seconds", Texts.inSeconds(limits.time()));
        keys.put("memory-mib", Math.round(limits.memory().inMib()));
        if (!limits.output().equals(Limits.DEFAULT.output())) {
            keys.put("output-mib", Math.round(limits.output().inMib()));
        }
        if (limits.threads() != Limits.DEFAULT.threads()) {
            keys.put("threads", limits.threads());
        }
        if (limits.steps() != null) {
            keys.put("steps", limits.steps());
        }
        return keys;
    }
}
