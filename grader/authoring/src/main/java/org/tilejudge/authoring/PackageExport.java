package org.tilejudge.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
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
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

/** A problem in the legacy version of the problem package format, which DOMjudge and Kattis's problemtools read. */
public final class PackageExport {
    private static final String VALIDATOR = "org/tilejudge/course/authoring/validator/";
    private static final Pattern ALLOWED_NAME = Pattern.compile("[a-zA-Z0-9][a-zA-Z0-9_.-]*");

    private final Problem problem;
    private final SortedMap<String, String> files = new TreeMap<>();
    private final List<String> notes = new ArrayList<>();

    /** Takes the statement and the samples from the problem's folder. */
    public PackageExport(Problem problem, Path folder) {
        if (problem.question() instanceof Question.Checked) {
            throw new InputException(
                    "a checker of one's own needs tilejudge to run, so this problem can't be exported");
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
            notes.add("other judges have no driver for a class Solution, so programs must read and print"
                    + " for themselves");
        }
        if (problem.limits().steps() != null || problem.tests().stream().anyMatch(test -> test.weight() != 1)) {
            notes.add("other judges know no step limit, and weigh all tests alike");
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
    public List<String> notes() {
        return List.copyOf(notes);
    }

    private void describe() {
        Limits limits = problem.limits();
        String validation = "validation: custom\n";
        if (problem.question() instanceof Question.Tokens tokens) {
            validation = tokens.flags().isEmpty()
                    ? ""
                    : "validator_flags: " + Yaml.quoted(String.join(" ", tokens.flags())) + "\n";
        } else if (problem.puzzles().wants() == Problem.Wants.RATIO) {
            validation = "type: scoring\nvalidation: custom score\n";
            files.put("data/testdata.yaml", "on_reject: continue\nrange: 0 1\ngrader_flags: ignore_sample\n");
            files.put("data/secret/testdata.yaml", "on_reject: continue\nrange: 0 1\ngrader_flags: first_error avg\n");
            notes.add("this is a scoring problem; for a judge that only passes or fails, export it with --pass-fail");
        }
        files.put(
                "problem.yaml",
                "name: " + Yaml.quoted(problem.title()) + "\n" + validation + "limits:\n  memory: "
                        + Math.round(limits.memory().inMib()) + "\n  output: "
                        + Math.round(limits.output().inMib()) + "\n");
        files.put(
                "domjudge-problem.ini",
                "timelimit = " + Texts.seconds(limits.time()).replace(" s", "") + "\n");
    }

    private void data() {
        for (TestCase test : problem.tests()) {
            if (!Arrays.stream(test.name().split("/", -1)).allMatch(ALLOWED_NAME.asMatchPredicate())) {
                throw new InputException("the package format allows only ASCII letters, digits, dots and"
                        + " hyphens in names; rename the test " + test.name());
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
            notes.add(sample.name() + " needs tilejudge to run, so it is left out");
        } else {
            sources.forEach((path, text) ->
                    files.put(Files.isDirectory(sample.path()) ? sample.name() + "/" + path : sample.name(), text));
        }
    }

    private static String resource(String name) {
        return new String(BundledFiles.read(VALIDATOR + name), UTF_8);
    }
}
