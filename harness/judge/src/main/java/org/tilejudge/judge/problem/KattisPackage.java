package org.tilejudge.judge.problem;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.check.TokenCheck;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

/** Reads the problem package format, legacy or 2025-09. What could change a verdict and isn't supported is refused. */
final class KattisPackage {
    /** Beside the validator of a package that we exported: the problem that the validator stands for. */
    static final String ORIGINAL = "tilejudge.yaml";

    private static final String[] KEYS = {
        "problem_format_version",
        "type",
        "name",
        "uuid",
        "version",
        "author",
        "credits",
        "source",
        "source_url",
        "license",
        "rights_owner",
        "embargo_until",
        "keywords",
        "languages",
        "limits",
        "validation",
        "validator_flags",
        "grading",
        "scoring",
        "allow_file_writing",
        "constants"
    };
    private static final List<String> FLAG_KEYS = List.of("output_validator_flags", "output_validator_args");
    private static final List<String> UNSUPPORTED_FOLDERS = List.of("include", "graders", "static_validator");
    private static final Pattern TIME_IN_AN_INI = Pattern.compile("(?m)^\\s*timelimit\\s*=\\s*['\"]?([\\d.]+)");

    private final ProblemFolder.OnDisk folder;
    private final Yaml yaml;
    private final List<Message> notes = new ArrayList<>();
    private final Set<List<String>> flags = new LinkedHashSet<>();

    private KattisPackage(ProblemFolder.OnDisk folder) {
        this.folder = folder;
        this.yaml = Yaml.foreign(folder.place(ProblemFile.NAME), folder.text(ProblemFile.NAME));
    }

    static Problem read(String id, ProblemFolder.OnDisk folder) {
        Optional<ProblemFolder> validator = folder.folders().contains("output_validators")
                ? folder.below("output_validators").children().stream()
                        .filter(own -> own.names().contains(ORIGINAL))
                        .<ProblemFolder>map(own -> own)
                        .findFirst()
                : Optional.empty();
        if (validator.isPresent()) {
            Yaml ours = ProblemFile.parse(validator.get(), ORIGINAL);
            Question question = ProblemFile.question(ours, folder);
            return ProblemFile.problem(
                    id,
                    ours,
                    question,
                    ProblemFile.annotated(
                            TestFiles.read(folder.below("data").below("secret"), question), ours, validator.get()));
        }
        return new KattisPackage(folder).problem(id);
    }

    private Problem problem(String id) {
        refuseWhatIsUnsupported();
        List<String> usual =
                yaml.find("validator_flags").map(KattisPackage::words).orElse(List.of());
        ProblemFolder.OnDisk data = folder.below("data");
        List<String> inherited = flags(data, List.of());
        List<TestCase> tests = new ArrayList<>();
        for (String group : List.of("sample", "secret")) {
            if (data.folders().contains(group)) {
                gather(data.below(group), group + "/", inherited, tests);
            }
        }
        if (flags.size() > 1) {
            throw BadInputException.of(Message.of("problem.package.mixed-flags").at(data.place("")));
        }
        List<String> all = Stream.concat(usual.stream(), flags.stream().flatMap(List::stream))
                .toList();
        TokenCheck.of(all);
        Limits limits = limits();
        return Problem.of(id, title().orElse(id), new Question.Tokens(all), limits, tests)
                .withRemarks(notes);
    }

    private void refuseWhatIsUnsupported() {
        yaml.only(KEYS);
        expect("problem_format_version", "legacy", "legacy-icpc", "2025-09", "2023-07-draft");
        expect("type", "pass-fail");
        expect("validation", "default");
        expect("allow_file_writing", "false");
        yaml.find("constants").ifPresent(value -> {
            throw value.fault(Message.of("problem.package.unsupported"));
        });
        for (String name : folder.folders()) {
            if (name.equals("output_validator") || UNSUPPORTED_FOLDERS.contains(name)) {
                Message reason = name.equals("output_validator")
                        ? Message.of("problem.package.own-validator")
                        : Message.of("problem.package.folder");
                throw BadInputException.of(reason.at(folder.place(name)));
            }
        }
        List<String> idle = Stream.of(
                        "input_validators", "input_format_validators", "answer_validators", "output_validators")
                .filter(folder.folders()::contains)
                .toList();
        if (!idle.isEmpty()) {
            notes.add(Message.of("problem.package.not-run", String.join(", ", idle)));
        }
    }

    private void expect(String key, String... supported) {
        yaml.find(key)
                .ifPresent(value -> words(value).stream()
                        .filter(word -> !List.of(supported).contains(word))
                        .findFirst()
                        .ifPresent(word -> {
                            throw value.fault(Message.of("problem.package.value", word));
                        }));
    }

    private void gather(ProblemFolder.OnDisk group, String prefix, List<String> inherited, List<TestCase> tests) {
        List<String> own = flags(group, inherited);
        List<TestCase> found = TestFiles.any(group, new Question.Tokens(own), prefix);
        for (TestCase test : found) {
            String settings = test.name().substring(prefix.length()) + ".yaml";
            flags.add(
                    group.names().contains(settings) ? flagsIn(group, settings).orElse(own) : own);
        }
        tests.addAll(found);
        for (String name : group.folders()) {
            if (name.endsWith(".files")) {
                throw BadInputException.of(
                        Message.of("problem.package.test-files").at(group.place(name)));
            }
            gather(group.below(name), prefix + name + "/", own, tests);
        }
    }

    private static List<String> flags(ProblemFolder group, List<String> inherited) {
        return Stream.of("testdata.yaml", "test_group.yaml")
                .filter(group.names()::contains)
                .flatMap(name -> flagsIn(group, name).stream())
                .findFirst()
                .orElse(inherited);
    }

    private static Optional<List<String>> flagsIn(ProblemFolder group, String file) {
        Yaml settings = Yaml.foreign(group.place(file), group.text(file));
        if (settings.find("args").isPresent()) {
            throw settings.get("args").fault(Message.of("problem.package.unsupported"));
        }
        return FLAG_KEYS.stream()
                .flatMap(key -> settings.find(key).stream())
                .map(KattisPackage::words)
                .findFirst();
    }

    private Limits limits() {
        Optional<Yaml> given = yaml.find("limits");
        Optional<Duration> time = given.flatMap(own -> own.find("time_limit"))
                .map(value -> value.as(Texts::duration))
                .or(() -> text(".timelimit").map(Texts::duration))
                .or(() -> text("domjudge-problem.ini")
                        .map(TIME_IN_AN_INI::matcher)
                        .filter(Matcher::find)
                        .map(found -> Texts.duration(found.group(1))));
        if (time.isEmpty()) {
            notes.add(Message.of("problem.package.no-time-limit", Texts.seconds(Limits.DEFAULT.time())));
        }
        BiFunction<String, Integer, Size> mib = (key, usual) -> Size.mib(given.flatMap(own -> own.find(key))
                .map(value -> value.as(Texts::integer))
                .orElse(usual));
        // The format's own usual values.
        return Limits.DEFAULT
                .withTime(time.orElse(Limits.DEFAULT.time()))
                .withMemory(mib.apply("memory", 2048))
                .withOutput(mib.apply("output", 8));
    }

    private Optional<String> title() {
        return yaml.find("name")
                .flatMap(name -> name.isSingle()
                        ? Optional.of(name)
                        : name.find("en")
                                .or(() -> name.entries().values().stream().findFirst()))
                .map(name -> name.as(String::strip));
    }

    private Optional<String> text(String name) {
        return folder.names().contains(name) ? Optional.of(folder.text(name)) : Optional.empty();
    }

    private static List<String> words(Yaml value) {
        return value.isSingle()
                ? Pattern.compile("\\s+")
                        .splitAsStream(value.as(String::strip))
                        .filter(word -> !word.isEmpty())
                        .toList()
                : value.entries().values().stream()
                        .map(word -> word.as(String::strip))
                        .toList();
    }
}
