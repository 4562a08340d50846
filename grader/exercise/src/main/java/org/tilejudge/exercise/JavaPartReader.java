package org.tilejudge.exercise;

import static java.util.stream.Collectors.toSet;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.JavaSource;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

/**
 * Reads a part that calls or inspects the student's own classes: unit tests, or an API.
 *
 * @param files reads a path as it was typed
 * @param solution the instructor's sources, or none
 * @param stubs those of all the assignment's APIs, or none
 */
public record JavaPartReader(
        String id,
        Yaml yaml,
        Supplier<String> seed,
        Function<String, Submission> files,
        Map<String, String> solution,
        Map<String, String> stubs) {
    /** The key that names an API's stubs. */
    public static final String API = "api";

    /** Tests that have this in their sources use the kit. */
    public static final String KIT = "org.tilejudge.kit";

    static final String JUNIT = "junit";
    static final String PUBLIC_JUNIT = "public-junit";

    /** Tells whether a part's keys are of this kind. */
    public static boolean fits(Yaml keys) {
        return Stream.of(JUNIT, PUBLIC_JUNIT, API)
                .anyMatch(key -> keys.find(key).isPresent());
    }

    /** Returns the sources and resources of the files and folders that a key lists, which must have some sources. */
    public static Submission read(Yaml paths, Function<String, Submission> files) {
        Map<String, String> sources = new TreeMap<>();
        Map<String, ByteBuffer> resources = new TreeMap<>();
        for (Yaml path : paths.items()) {
            Submission each = path.as(files);
            each.sources().forEach((name, text) -> {
                if (!sources.computeIfAbsent(name, first -> text).equals(text)) {
                    throw path.fault(Message.of("exercise.java.same-name", name));
                }
            });
            resources.putAll(each.files());
        }
        if (sources.isEmpty()) {
            throw paths.fault(Message.of("exercise.java.no-sources"));
        }
        return new Submission(String.join(", ", sources.keySet()), Submission.Origin.LOOSE, sources, resources, null);
    }

    /** Returns the part. */
    public Part part() {
        return PartReader.part(id, yaml, yaml.find(API).isPresent() ? api() : unitTests());
    }

    private Exercise api() {
        yaml.only("title", "points", API, "extras", "forbidden");
        Question question = new Question.Api(
                read(yaml.get(API), files).sources(),
                yaml.choice("extras", Question.Api.Extras.REFUSED),
                listed("forbidden", JavaPartReader::classOrPackage));
        return new Exercise.Judged(
                null,
                Problem.of(id, id, question, Limits.DEFAULT, List.of()),
                Exercise.Secrecy.PUBLIC,
                null,
                new Scoring.Correctness());
    }

    private Exercise unitTests() {
        yaml.only("title", "points", JUNIT, PUBLIC_JUNIT, "replace", "weights", "show", "limits");
        Optional<Submission> hidden = yaml.find(JUNIT).map(paths -> read(paths, files));
        Optional<Submission> open = yaml.find(PUBLIC_JUNIT).map(paths -> read(paths, files));
        Map<String, Double> weights = weights(hidden.or(() -> open).orElseThrow());
        if (hidden.isEmpty()) {
            return new Exercise.Judged(
                    null,
                    problem(open.orElseThrow(), weights, id),
                    Exercise.Secrecy.PUBLIC,
                    null,
                    new Scoring.Correctness());
        }
        boolean usesKit = hidden.get().sources().values().stream()
                .anyMatch(text -> text.contains(KIT) && text.matches("(?s).*\\brandom\\s*\\(.*"));
        return new Exercise.Judged(
                null,
                problem(hidden.get(), weights, usesKit ? id + "\n" + seed.get() : id),
                Exercise.Secrecy.HIDDEN,
                open.map(tests -> problem(tests, Map.of(), id)).orElse(null),
                new Scoring.Correctness(),
                yaml.choice("show", Exercise.Disclosure.VERDICTS),
                TestMaker.Goals.FIXED);
    }

    private Problem problem(Submission tests, Map<String, Double> weights, String kitSeed) {
        Limits limits = new PartKeys(yaml).limits(Limits.DEFAULT);
        if (limits.steps() != null) {
            throw yaml.get("limits").fault(Message.of("exercise.java.no-steps"));
        }
        Question question = new Question.UnitTests(
                tests, solution.isEmpty() ? stubs : solution, listed("replace", this::ofTheSolution), weights, kitSeed);
        return Problem.of(id, id, question, limits, List.of());
    }

    private String ofTheSolution(String typed) {
        if (solution.isEmpty()) {
            throw new InputException(Message.of("exercise.java.no-solution"));
        }
        List<String> types = solution.values().stream()
                .flatMap(text -> new JavaSource(text).types().stream())
                .toList();
        String name = typed.strip().replaceFirst("\\.java$", "");
        return types.stream()
                .filter(type -> ("." + type).endsWith("." + name))
                .findFirst()
                .orElseThrow(() -> InputErrors.unknown(Message.of("exercise.java.kind.class"), name, types));
    }

    private Map<String, Double> weights(Submission tests) {
        Set<String> words = tests.sources().values().stream()
                .flatMap(text -> new JavaSource(text).words().stream())
                .collect(toSet());
        Map<String, Double> weights = new TreeMap<>();
        yaml.find("weights")
                .map(Yaml::entries)
                .orElse(Map.of())
                .forEach((name, weight) -> weights.put(name, weight.as(text -> {
                    if (!words.containsAll(List.of(name.split("\\.", -1)))) {
                        throw InputErrors.unknown(Message.of("exercise.java.kind.test"), name, words);
                    }
                    return new TestCase(name, "", "", Texts.decimal(text), Map.of()).weight();
                })));
        return weights;
    }

    private List<String> listed(String key, Function<String, String> converter) {
        return yaml.find(key).stream()
                .flatMap(values -> values.items().stream())
                .map(value -> value.as(converter))
                .toList();
    }

    private static String classOrPackage(String typed) {
        if (!SourceVersion.isName(typed.strip().replaceFirst("\\.\\*$", ""))) {
            throw new InputException(Message.of("exercise.no-class-name", Texts.clip(typed)));
        }
        return typed.strip();
    }
}
