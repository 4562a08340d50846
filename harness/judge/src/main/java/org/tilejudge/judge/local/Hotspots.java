package org.tilejudge.judge.local;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.tilejudge.judge.Hotspot;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.bytecode.CountingJdk;
import org.tilejudge.judge.internal.program.SourcePaths;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Observation;

/** Adds up where the steps of a job's tests went. */
final class Hotspots {

    private static final int MOST = 5;
    private static final double LEAST_SHARE = 0.01;
    private static final int MOST_CODE_CHARS = 120;

    private final Submission submission;
    private final Map<Line, Map<String, Long>> stepsByCallee = new HashMap<>();
    private long total;

    private record Line(String file, int number, String method) {}

    Hotspots(Submission submission) {
        this.submission = submission;
    }

    void add(Observation.StepReport report) {
        report.places().forEach((place, steps) -> {
            String folder = place.className()
                    .substring(0, place.className().lastIndexOf('.') + 1)
                    .replace('.', '/');
            Line line = new Line(SourcePaths.find(folder + place.file(), submission), place.line(), place.method());
            stepsByCallee
                    .computeIfAbsent(line, first -> new TreeMap<>())
                    .merge(place.callee().replace(CountingJdk.COPY_SUFFIX, ""), steps, Long::sum);
            total += steps;
        });
    }

    List<Hotspot> costliest() {
        return stepsByCallee.entrySet().stream()
                .map(line -> hotspot(line.getKey(), line.getValue()))
                .filter(hotspot -> hotspot.share() >= LEAST_SHARE)
                .sorted(Comparator.comparingDouble(Hotspot::share)
                        .reversed()
                        .thenComparing(Hotspot::file)
                        .thenComparingInt(Hotspot::line))
                .limit(MOST)
                .toList();
    }

    private Hotspot hotspot(Line line, Map<String, Long> callees) {
        String code = submission
                .sources()
                .getOrDefault(line.file(), "")
                .lines()
                .skip(Math.max(0, line.number() - 1))
                .findFirst()
                .orElse("")
                .strip();
        String callee = Collections.max(callees.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        double share =
                (double) callees.values().stream().mapToLong(Long::longValue).sum() / total;
        Message label = callee.isEmpty()
                ? ownName(line.method())
                : Message.verbatim(asWritten(callee, Texts.clip(code, 10 * MOST_CODE_CHARS)));
        return new Hotspot(
                share,
                label.english(),
                line.file(),
                Math.max(0, line.number()),
                Texts.clip(code, MOST_CODE_CHARS),
                label);
    }

    private static Message ownName(String method) {
        return switch (method) {
            case "<init>" -> Message.of("judge.hotspot.constructor");
            case "<clinit>" -> Message.of("judge.hotspot.initialiser");
            default -> method.startsWith("lambda$") ? Message.of("judge.hotspot.lambda") : Message.verbatim(method);
        };
    }

    /** Turns {@code ArrayList.contains} into {@code visited.contains}, where the line leaves no doubt. */
    private static String asWritten(String callee, String code) {
        int dot = callee.lastIndexOf('.');
        String type = callee.substring(0, dot).replace('$', '.');
        String method = callee.substring(dot + 1);
        if (method.equals("<init>")) {
            return "new " + type;
        }
        List<String> calls = Pattern.compile("([\\p{L}\\p{N}_$]*\\." + Pattern.quote(method) + ")\\s*\\(")
                .matcher(code)
                .results()
                .map(call -> call.group(1))
                .distinct()
                .toList();
        return calls.size() == 1 && !calls.get(0).startsWith(".") ? calls.get(0) : type + "." + method;
    }
}
