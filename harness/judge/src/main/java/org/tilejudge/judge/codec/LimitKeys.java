package org.tilejudge.judge.codec;

import java.util.Map;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Size;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

/** Reads the {@code limits} of a problem or an assignment. */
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

    /** Writes limits on one line. */
    public static String write(Limits limits) {
        return "{seconds: " + Texts.seconds(limits.time()).replace(" s", "") + ", memory-mib: "
                + Math.round(limits.memory().inMib())
                + (limits.output().equals(Limits.DEFAULT.output())
                        ? ""
                        : ", output-mib: " + Math.round(limits.output().inMib()))
                + (limits.threads() == Limits.DEFAULT.threads() ? "" : ", threads: " + limits.threads())
                + (limits.steps() == null ? "" : ", steps: " + limits.steps()) + "}";
    }
}
