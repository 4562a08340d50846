package org.tilejudge.kit;

import java.util.HashMap;
import java.util.Map;
import org.tilejudge.kit.host.KitHost;

/**
 * How often the methods of the submission, its libraries and the provided code were called. The JDK's aren't counted.
 */
public final class Calls {
    private final Map<String, Long> byMethod;

    private Calls(Map<String, Long> byMethod) {
        this.byMethod = byMethod;
    }

    /** Counts the calls that some work makes. Those on several threads at once may be missed. */
    public static Calls during(Runnable work) {
        Map<String, Long> before = KitHost.current().calls();
        work.run();
        Map<String, Long> made = new HashMap<>(KitHost.current().calls());
        before.forEach((method, count) -> made.merge(method, -count, Long::sum));
        return new Calls(made);
    }

    /**
     * Returns the calls of a method that isn't private, with all its overloads.
     *
     * @param method such as {@code MinPQ.insert}, with or without a package, or {@code Board.new} for constructors
     */
    public long of(String method) {
        return byMethod.entrySet().stream()
                .filter(calls -> ("." + calls.getKey().replace('$', '.')).endsWith("." + method))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }
}
