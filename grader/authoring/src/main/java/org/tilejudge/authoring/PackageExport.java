package org.tilejudge.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.YamlWriter;
import org.tilejudge.view.Figures;

/** A problem in the legacy version of the problem package format, which DOMjudge and Kattis's problemtools read. */
public final class PackageExport {
    private static final String VALIDATOR = "org/tilejudge/authoring/validator/";
    private static final Pattern ALLOWED_NAME = Pattern.compile("[a-zA-Z0-9][a-zA-Z0-9_.-]*");

    private final Problem problem;
    private final SortedMap<String, String> files = new TreeMap<>();
    private final List<Message> notes = new ArrayList<>();

    /** Takes the statement and the samples from the problem's folder. */
    public PackageExport(Problem problem, Path folder) {
        if (problem.question() instanceof Question.Checked) {
            throw new InputException(Message.of("authoring.export.own-checker"));
        }
        this.problem = problem;
        describe();
        data();
        files.put(
                "problem_statement/problem.en.tex",
                Latex.of(
                        problem.title(),
                        Problems.statement(folder, Locale.ENGLISH).orElse("")));
        if (problem.question() instanceof Question.Puzzles asked) {
            validators(asked);
        }
        SampleSubmission.in(folder, notes::add).forEach(this::sample);
        if (!problem.driver().isEmpty()) {
            notes.add(Message.of("authoring.export.no-driver"));
        }
        if (problem.limits().steps() != null || problem.tests().stream().anyMatch(test -> test.weight() != 1)) {
            notes.add(Message.of("authoring.export.no-steps"));
        }
    }

    /** Returns a problem that scores by ratio as one that takes only shortest paths. */
    public static Problem passOrFail(Problem problem) {
        return problem.question() instanceof Question.Puzzles asked && asked.wants() == Problem.Wants.RATIO
                ? problem.withQuestion(
                        new Question.Puzzles(asked.format(), asked.boards(), Problem.Wants.SHORTEST, asked.mostMoves()))
                : problem;
    }

    /** Returns the text of each file, by its path. */
    public SortedMap<String, String> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    /** Returns what the package can't carry. */
    public List<Message> notes() {
        return List.copyOf(notes);
    }

    private void describe() {
        if (!problem.provided().libraries().isEmpty()) {
            notes.add(Message.of("authoring.export.libraries"));
        }
        Limits limits = problem.limits();
        Map<String, Object> keys = new LinkedHashMap<>(Map.of("name", problem.title()));
        if (problem.question() instanceof Question.Tokens tokens) {
            if (!tokens.flags().isEmpty()) {
                keys.put("validator_flags", String.join(" ", tokens.flags()));
            }
        } else if (problem.puzzles().wants() == Problem.Wants.RATIO) {
            keys.put("type", "scoring");
            keys.put("validation", "custom score");
            files.put("data/testdata.yaml", scoredGroup("ignore_sample"));
            files.put("data/secret/testdata.yaml", scoredGroup("first_error avg"));
            notes.add(Message.of("authoring.export.scoring"));
        } else {
            keys.put("validation", "custom");
        }
        keys.put(
                "limits",
                new TreeMap<>(Map.of(
                        "memory",
                        Math.round(limits.memory().inMib()),
                        "output",
                        Math.round(limits.output().inMib()))));
        files.put("problem.yaml", YamlWriter.writeForeign(keys));
        files.put("domjudge-problem.ini", "timelimit = " + Figures.seconds(limits.time()) + "\n");
    }

    private static String scoredGroup(String graderFlags) {
        return YamlWriter.writeForeign(
                new TreeMap<>(Map.of("on_reject", "continue", "range", "0 1", "grader_flags", graderFlags)));
    }

    private void data() {
        for (TestCase test : problem.tests()) {
            if (!Arrays.stream(test.name().split("/", -1)).allMatch(ALLOWED_NAME.asMatchPredicate())) {
                throw new InputException(Message.of("authoring.export.test-name", test.name()));
            }
            put(test.name().matches("(sample|secret)/.*") ? test.name() : "secret/" + test.name(), test);
        }
        if (problem.question() instanceof Question.Puzzles) {
            put("sample/1", problem.tests().get(0));
        }
    }

    private void put(String name, TestCase test) {
        files.put("data/" + name + ".in", test.input());
        files.put("data/" + name + ".ans", ProblemText.answer(problem, test));
    }

    private void validators(Question.Puzzles asked) {
        Format format = asked.format();
        String source = resource("Main.java.txt")
                .replace(
                        "@GOAL@",
                        Arrays.stream(format.goal().tiles())
                                .mapToObj(Integer::toString)
                                .collect(joining(", ")))
                .replace("@COLUMNS@", Integer.toString(format.goal().columns()))
                .replace("@COUNTED@", Boolean.toString(format.layout().isCounted()))
                .replace("@WITH_GOALS@", Boolean.toString(format.layout() == Layout.START_AND_GOAL))
                .replace("@NOTATION@", format.notation().name())
                .replace("@WANTS@", asked.wants().name())
                .replace("@MOST_MOVES@", Integer.toString(requireNonNullElse(asked.mostMoves(), Integer.MAX_VALUE)))
                .replace("@UNREACHABLE@", StringEscapeUtils.escapeJava(format.unreachable()));
        for (String home : List.of("output_validators/replay/", "input_validators/boards/")) {
            files.put(home + "Main.java", source);
            List.of("build", "run").forEach(script -> files.put(home + script, resource(script)));
        }
        files.put("output_validators/replay/tilejudge.yaml", ProblemText.yaml(problem));
    }

    private void sample(SampleSubmission sample) {
        Map<String, String> sources = Submissions.read(sample.path()).sources();
        if (!problem.driver().isEmpty()
                || sources.values().stream().anyMatch(text -> text.contains("org.tilejudge.api"))) {
            notes.add(Message.of("authoring.sample.needs-tilejudge", sample.name()));
        } else {
            sources.forEach((path, text) ->
                    files.put(Files.isDirectory(sample.path()) ? sample.name() + "/" + path : sample.name(), text));
        }
    }

    private static String resource(String name) {
        return new String(BundledFiles.read(VALIDATOR + name), UTF_8);
    }
}
