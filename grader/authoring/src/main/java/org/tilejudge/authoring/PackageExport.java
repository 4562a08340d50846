package org.tilejudge.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.YamlWriter;
import org.tilejudge.view.Figures;

/** A problem in the legacy version of the problem package format, which DOMjudge and Kattis's problemtools read. */
public final class PackageExport {
    private static final Pattern ALLOWED_NAME = Pattern.compile("[a-zA-Z0-9][a-zA-Z0-9_.-]*");
    private static final Pattern SHORT_NAME = Pattern.compile("[a-z0-9]+");
    /** Our limit is the heap. DOMjudge gives Java's heap what is left after 64 MiB of stack and 64 for the JVM. */
    private static final Size BESIDE_THE_HEAP = Size.mib(128);

    private final Problem problem;
    private final SortedMap<String, String> files = new TreeMap<>();
    private final List<Message> notes = new ArrayList<>();

    /** Takes the statement and the samples from the problem's folder. */
    public PackageExport(Problem problem, Path folder) {
        this(problem, problem, folder);
    }

    private PackageExport(Problem original, Problem problem, Path folder) {
        if (problem.question() instanceof Question.Checked) {
            throw new InputException(Message.of("authoring.export.own-checker"));
        }
        this.problem = problem;
        describe();
        tests();
        statement(original, folder);
        validators();
        files.putAll(PackageSubmissions.of(problem, folder, notes::add));
        if (!problem.driver().isEmpty()) {
            notes.add(Message.of("authoring.export.no-driver"));
        }
        if (problem.limits().steps() != null || problem.tests().stream().anyMatch(test -> test.weight() != 1)) {
            notes.add(Message.of("authoring.export.no-steps"));
        }
    }

    /** Exports a problem that scores by ratio as one that takes only shortest paths, and any other as it is. */
    public static PackageExport passOrFail(Problem problem, Path folder) {
        if (!isScoring(problem)) {
            return new PackageExport(problem, folder);
        }
        Question.Puzzles asked = problem.puzzles();
        Question strict =
                new Question.Puzzles(asked.format(), asked.boards(), Problem.Wants.SHORTEST, asked.mostMoves());
        return new PackageExport(problem, problem.withQuestion(strict), folder);
    }

    /** Returns the text of each file, by its path. */
    public SortedMap<String, String> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    /** Returns what the package can't carry, and what else to know of it as a folder or zip of this name. */
    public List<Message> notes(String name) {
        List<Message> all = new ArrayList<>(notes);
        String stem = name.replaceFirst("(?i)\\.zip$", "");
        if (!SHORT_NAME.matcher(stem).matches()) {
            all.add(Message.of("authoring.export.short-name", stem));
        }
        return all;
    }

    static boolean isScoring(Problem problem) {
        return problem.question() instanceof Question.Puzzles asked && asked.wants() == Problem.Wants.RATIO;
    }

    static boolean isAllowedPath(String path) {
        return Arrays.stream(path.split("/", -1)).allMatch(ALLOWED_NAME.asMatchPredicate());
    }

    private void describe() {
        if (!problem.provided().libraries().isEmpty()) {
            notes.add(Message.of("authoring.export.libraries"));
        }
        Limits limits = problem.limits();
        Map<String, Object> keys = new LinkedHashMap<>(Map.of("name", problem.title()));
        // The format wants one that stays when tests or limits are mended.
        String identity = problem.id() + "\n" + problem.title() + "\n" + ProblemText.wants(problem.question());
        keys.put("uuid", UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString());
        if (problem.question() instanceof Question.Tokens tokens) {
            if (!tokens.flags().isEmpty()) {
                keys.put("validator_flags", String.join(" ", tokens.flags()));
            }
        } else if (isScoring(problem)) {
            keys.put("type", "scoring");
            keys.put("validation", "custom score");
            files.put("data/testdata.yaml", scoredGroup("ignore_sample"));
            // A group without flags of its own would inherit ignore_sample, which only the top may have.
            List.of("sample", "secret")
                    .forEach(group -> files.put("data/" + group + "/testdata.yaml", scoredGroup("first_error avg")));
            notes.add(Message.of("authoring.export.scoring"));
        } else {
            keys.put("validation", "custom");
        }
        long memory = wholeMib(limits.memory()) + wholeMib(BESIDE_THE_HEAP);
        keys.put("limits", new TreeMap<>(Map.of("memory", memory, "output", wholeMib(limits.output()))));
        files.put("problem.yaml", YamlWriter.writeForeign(keys));
        files.put("domjudge-problem.ini", "timelimit = " + Figures.seconds(limits.time()) + "\n");
    }

    private static long wholeMib(Size size) {
        return (long) Math.ceil(size.inMib());
    }

    private static String scoredGroup(String graderFlags) {
        return YamlWriter.writeForeign(
                new TreeMap<>(Map.of("on_reject", "continue", "range", "0 1", "grader_flags", graderFlags)));
    }

    private void tests() {
        for (TestCase test : problem.tests()) {
            if (!isAllowedPath(test.name())) {
                throw new InputException(Message.of("authoring.export.test-name", test.name()));
            }
            put(test.name().matches("(sample|secret)/.*") ? test.name() : "secret/" + test.name(), test);
        }
    }

    private void put(String name, TestCase test) {
        files.put("data/" + name + ".in", test.input());
        files.put("data/" + name + ".ans", ProblemText.answer(problem, test));
    }

    private void statement(Problem original, Path folder) {
        String markdown = Problems.statement(folder, Locale.ENGLISH)
                .map(own -> StatementWriter.differences(original, problem) + own)
                .orElseGet(this::missingStatement);
        PackageStatement statement = new PackageStatement(problem, markdown);
        files.put("problem_statement/problem.en.tex", statement.latex());
        files.put("problem_statement/problem.html", statement.html());
        if (problem.question() instanceof Question.Puzzles asked) {
            // Taking a test for the sample would give that test away.
            Optional<TestCase> example = statement.example();
            put("sample/1", example.orElseGet(() -> StatementWriter.example(asked.format())));
            if (example.isEmpty()) {
                notes.add(Message.of("authoring.export.no-example"));
            }
        }
    }

    private String missingStatement() {
        notes.add(Message.of("authoring.export.no-statement"));
        return problem.question() instanceof Question.Puzzles asked
                ? StatementWriter.of(problem.title(), asked, Locale.ROOT)
                : "";
    }

    private void validators() {
        if (problem.question() instanceof Question.Puzzles asked) {
            files.putAll(PackagePrograms.puzzleValidator("input_validators/boards/", asked));
            files.putAll(PackagePrograms.puzzleValidator("output_validators/replay/", asked));
            files.put("output_validators/replay/tilejudge.yaml", ProblemText.yaml(problem));
        } else {
            files.putAll(PackagePrograms.textValidator("input_validators/text/"));
        }
    }
}
