package org.tilejudge.course.assignment;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.tilejudge.course.OwnSources;
import org.tilejudge.exercise.Draw;
import org.tilejudge.exercise.ExampleRule;
import org.tilejudge.exercise.JavaPartReader;
import org.tilejudge.exercise.NamedProblem;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.PartReader;
import org.tilejudge.exercise.StructurePolicy;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Times;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.Yaml;

/** Reads an assignment. Whatever is wrong is an {@link InputException} that names the line. */
public final class AssignmentFile {
    /** What it is called where it is found without being named. */
    public static final String USUAL_NAME = "assignment.yaml";

    private static final String EXAMPLE_SEED = "change-me";
    private static final int MOST_PARTS = 50;

    private final Path folder;
    private final Yaml yaml;
    private final Set<Path> files = new LinkedHashSet<>();

    private AssignmentFile(Path file) {
        folder = requireNonNullElse(file.getParent(), Path.of(""));
        yaml = Yaml.parse(
                file.toString(),
                UserFiles.text(UserFiles.existing(file), 1),
                "title",
                "seed",
                Draw.KEY,
                "starter",
                "structure",
                "tables",
                ExampleRule.KEY,
                "late",
                "attempts",
                "hints",
                Libraries.KEY,
                "library-package",
                "provided",
                "solution",
                "adapters",
                "parts");
        files.add(file);
    }

    /** Reads the file, and makes its tests. */
    public static Assignment read(Path file) {
        AssignmentFile reader = new AssignmentFile(file);
        return reader.assignment(reader::seed);
    }

    /** Reads a file that need have no seed. Its hidden tests are then not the instructor's. */
    public static Assignment readSeedless(Path file) {
        return new AssignmentFile(file).assignment(() -> EXAMPLE_SEED);
    }

    /** Reads a file with its own seed, or if it has none as {@link #readSeedless} does. */
    public static Assignment readWithAnySeed(Path file) {
        AssignmentFile reader = new AssignmentFile(file);
        return reader.assignment(() -> reader.yaml.find("seed").isPresent() ? reader.seed() : EXAMPLE_SEED);
    }

    private Assignment assignment(Supplier<String> seed) {
        Map<String, Yaml> listed = yaml.get("parts").entries();
        if (listed.isEmpty() || listed.size() > MOST_PARTS) {
            throw yaml.get("parts").fault(Message.of("course.assignment.part-count", MOST_PARTS));
        }
        Materials materials = materials(listed.values());
        Map<String, String> solution =
                Optional.ofNullable(materials.solution()).map(OwnSources::of).orElse(Map.of());
        Draw draw = Draw.read(yaml);
        List<Part> parts = new ArrayList<>();
        listed.forEach((id, keys) -> parts.add(
                JavaPartReader.fits(keys)
                        ? new JavaPartReader(id, keys, seed, this::code, solution, materials.stubs()).part()
                        : new PartReader(id, keys, seed, draw, this::problem, this::file).part()));
        Policy policy = policy(
                listed.values().stream().anyMatch(JavaPartReader::fits)
                        ? new StructurePolicy.Advisory()
                        : new StructurePolicy.Required());
        ProvidedCode provided = new ProvidedCode(
                Libraries.listed(yaml, folder, files::add),
                yaml.find("provided")
                        .map(paths -> JavaPartReader.read(paths, this::code).sources())
                        .orElse(Map.of()));
        boolean known = yaml.find("seed").isPresent() && seed().equals(EXAMPLE_SEED);
        List<Message> warnings = known ? List.of(Message.of("course.assignment.known-seed")) : List.of();
        return new Assignment(
                        yaml.get("title").as(String::strip), parts, policy, List.copyOf(files), warnings, materials)
                .providing(provided);
    }

    private Materials materials(Collection<Yaml> parts) {
        Map<String, String> stubs = new TreeMap<>();
        parts.forEach(keys -> keys.find(JavaPartReader.API)
                .ifPresent(paths ->
                        stubs.putAll(JavaPartReader.read(paths, this::code).sources())));
        return new Materials(
                yaml.find("solution")
                        .map(paths -> JavaPartReader.read(paths, this::code))
                        .orElse(null),
                stubs,
                yaml.value("library-package", String::strip).orElse(null),
                yaml.value("adapters", typed -> UserFiles.list(UserFiles.existing(file(typed)), ".java"))
                        .orElse(List.of()));
    }

    private Policy policy(StructurePolicy usual) {
        return new Policy(
                SubmissionRules.read(yaml, usual)
                        .withStarter(yaml.value("starter", this::code)
                                .map(Submission::sources)
                                .orElse(Map.of())),
                yaml.find("late").map(AssignmentFile::deadline).orElse(Deadline.NONE),
                yaml.choice("attempts", Policy.Attempts.LAST),
                yaml.choice("hints", Policy.Hints.ON));
    }

    private static Deadline deadline(Yaml late) {
        LocalDateTime due = late.only("due", "percent-per-day")
                .find("due")
                .map(value -> value.as(Times::parse))
                .orElse(null);
        return late.get("percent-per-day").as(text -> new Deadline(due, Texts.decimal(text.replace("%", ""))));
    }

    private String seed() {
        String seed = yaml.get("seed").as(String::strip);
        if (seed.isEmpty()) {
            throw yaml.get("seed").fault(Message.of("course.assignment.empty-seed"));
        }
        return seed;
    }

    private NamedProblem problem(String typed) {
        NamedProblem named = NamedProblem.read(typed, folder);
        Optional.ofNullable(named.folder()).ifPresent(files::add);
        return named;
    }

    private Submission code(String typed) {
        return Submissions.read(file(typed));
    }

    private Path file(String typed) {
        Path path = folder.resolve(UserFiles.of(typed));
        files.add(path);
        return path;
    }
}
