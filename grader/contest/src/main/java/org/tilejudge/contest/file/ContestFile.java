package org.tilejudge.contest.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Quota;
import org.tilejudge.contest.model.Ranking;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.exercise.Draw;
import org.tilejudge.exercise.ExampleRule;
import org.tilejudge.exercise.StructurePolicy;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Times;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.Yaml;

/** Reads a contest. Whatever is wrong is an {@link InputException} that names the line. */
public final class ContestFile {
    /** A year, for a contest that runs all term. */
    public static final int MOST_MINUTES = 366 * 24 * 60;

    private static final int MOST_PROBLEMS = 26;
    private static final int MOST_UPLOAD_MIB = 64;
    private static final int MOST_OF_ANYTHING = 100_000;
    private static final List<String> USUAL_PACE_SETTERS = List.of("bfs", "astar", "paper");

    private final Yaml yaml;
    private final Path folder;

    private ContestFile(String name, String text, Path folder) {
        this.folder = folder;
        this.yaml = Yaml.parse(
                name,
                text,
                "title",
                "ranking",
                "start",
                "zone",
                "minutes",
                "freeze-minutes",
                "board",
                "seed",
                Draw.KEY,
                "structure",
                "tables",
                "pace-setters",
                "limits",
                Libraries.KEY,
                "problems");
    }

    /** Parses a file, and checks the names of its keys. {@link #contest} checks their values. */
    public static ContestFile read(Path file) {
        return new ContestFile(
                file.toString(),
                UserFiles.text(UserFiles.existing(file), 1),
                requireNonNullElse(file.getParent(), Path.of("")));
    }

    /** Returns the contest that is served when no other is named. */
    public static ContestFile demo() {
        return new ContestFile(
                "demo.yaml", new String(BundledFiles.read("org/tilejudge/contest/file/demo.yaml"), UTF_8), Path.of(""));
    }

    /** Makes the contest and its tests, from this seed unless the file has its own. */
    public Contest contest(String secretSeed) {
        Ranking ranking = yaml.choice("ranking", Ranking.ICPC);
        ZoneId zone = yaml.value("zone", ContestFile::zone).orElseGet(ZoneId::systemDefault);
        String seed = yaml.value("seed", ContestFile::filled).orElse(secretSeed);
        return new Contest(
                yaml.get("title").as(ContestFile::filled),
                ranking,
                schedule(zone),
                zone,
                yaml.choice("board", Contest.Audience.PUBLIC),
                yaml.find("limits").map(ContestFile::quota).orElse(Quota.DEFAULT),
                seed,
                problems(new ContestProblemKeys(
                        folder,
                        seed,
                        Draw.read(yaml),
                        ranking,
                        rules(ranking),
                        ProvidedCode.of(Libraries.listed(yaml, folder, jar -> {})))),
                paceSetters(ranking));
    }

    private Schedule schedule(ZoneId zone) {
        int minutes = yaml.get("minutes").as(text -> Texts.integer(text, 1, MOST_MINUTES));
        int frozen = yaml.value("freeze-minutes", text -> Texts.integer(text, 0, minutes))
                .orElse(0);
        Instant start = yaml.find("start")
                .map(value -> value.as(ContestFile::time).atZone(zone).toInstant())
                .orElse(null);
        return Schedule.planned(start, Duration.ofMinutes(minutes), Duration.ofMinutes(frozen));
    }

    private SubmissionRules rules(Ranking ranking) {
        SubmissionRules rules = SubmissionRules.read(yaml, new StructurePolicy.Advisory());
        if (rules.structure() instanceof StructurePolicy.Costs && ranking == Ranking.ICPC) {
            throw yaml.get("structure").fault(Message.of("contest.file.costs-need-score"));
        }
        return rules.with(ExampleRule.COUNTED);
    }

    private List<ContestProblem> problems(ContestProblemKeys keys) {
        Map<String, Yaml> listed = yaml.get("problems").entries();
        if (listed.isEmpty() || listed.size() > MOST_PROBLEMS) {
            throw yaml.get("problems").fault(Message.of("contest.file.problem-count", MOST_PROBLEMS));
        }
        Set<String> labels = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<ContestProblem> problems = new ArrayList<>();
        listed.forEach((label, own) -> {
            if (!label.matches("[A-Za-z][A-Za-z0-9-]{0,15}") || !labels.add(label)) {
                throw own.fault(Message.of("contest.file.label", "A: {problem: eight}"));
            }
            problems.add(keys.problem(label, own));
        });
        return List.copyOf(problems);
    }

    private List<String> paceSetters(Ranking ranking) {
        Optional<Yaml> listed = yaml.find("pace-setters");
        if (listed.isEmpty()) {
            return ranking == Ranking.SCORE ? USUAL_PACE_SETTERS : List.of();
        }
        if (ranking == Ranking.ICPC) {
            throw listed.get().fault(Message.of("contest.file.pace-setters-need-score"));
        }
        if (listed.get().isSingle()) {
            throw listed.get().fault(Message.of("contest.file.no-list"));
        }
        return listed.get().entries().values().stream()
                .map(value -> value.as(LoadedReferences::solverName))
                .distinct()
                .toList();
    }

    private static Quota quota(Yaml limits) {
        limits.only(
                "upload-mib",
                "submissions-per-minute",
                "submissions-per-problem",
                "runs-per-minute",
                "wrong-codes-per-minute");
        BiFunction<String, Integer, Integer> count =
                (key, usual) -> limits.value(key, text -> Texts.integer(text, 1, MOST_OF_ANYTHING))
                        .orElse(usual);
        return new Quota(
                limits.value("upload-mib", text -> Size.mib(Texts.integer(text, 1, MOST_UPLOAD_MIB)))
                        .orElse(Quota.DEFAULT.upload()),
                count.apply("submissions-per-minute", Quota.DEFAULT.perMinute()),
                count.apply("submissions-per-problem", Quota.DEFAULT.perProblem()),
                count.apply("runs-per-minute", Quota.DEFAULT.runsPerMinute()),
                count.apply("wrong-codes-per-minute", Quota.DEFAULT.wrongCodes()));
    }

    /** A deadline's date alone means the end of that day, which nobody would mean by a start. */
    private static LocalDateTime time(String text) {
        if (!text.contains(":")) {
            throw new InputException(Message.of("contest.file.no-time"));
        }
        return Times.parse(text);
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name.strip());
        } catch (DateTimeException e) {
            throw InputErrors.unknown(Message.of("contest.kind.zone"), name, ZoneId.getAvailableZoneIds());
        }
    }

    private static String filled(String text) {
        if (text.isBlank()) {
            throw new InputException(Message.of("contest.file.empty"));
        }
        return text.strip();
    }
}
