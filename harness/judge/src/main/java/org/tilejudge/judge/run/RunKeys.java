package org.tilejudge.judge.run;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.board.UserBoards;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunMode;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.Yaml;
import org.tilejudge.support.YamlWriter;

/** Reads and writes a run description, as a file or as the {@code run} of a problem or a part. */
public final class RunKeys {
    /** The key of a problem or a part. */
    public static final String KEY = "run";

    private static final String AUTO = "auto";

    private static final String[] KEYS = {
        "class", "arguments", "typed", "files", "blank", "goal", "answer", "answer-file", "count-line", "unsolvable"
    };
    private static final Pattern LEADS_OUT = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)|/$|^\\s*$|\\p{Cntrl}");

    private RunKeys() {}

    /** Reads {@code auto}, or the description in a file. */
    public static RunMode named(String typed, Function<String, Path> files) {
        return isAuto(typed) ? new RunMode.Auto(null) : read(files.apply(typed));
    }

    /** Tells {@code auto} from a file's name. */
    public static boolean isAuto(String typed) {
        return typed.strip().equalsIgnoreCase(AUTO);
    }

    /** Reads a {@code run}, which is {@code auto}, a file or a description's keys, and fits it to its use. */
    public static <T> T read(Yaml run, Function<String, Path> files, Function<RunMode, T> fitting) {
        RunMode mode = run.isSingle() ? run.as(typed -> named(typed, files)) : description(run.only(KEYS));
        try {
            return fitting.apply(mode);
        } catch (InputException misfit) {
            throw run.fault(misfit.reason());
        }
    }

    /** Reads a description's file. */
    public static RunDescription read(Path file) {
        return parse(file.toString(), UserFiles.text(UserFiles.existing(file), 1));
    }

    /** Reads the text of such a file, whose name is for the messages. */
    public static RunDescription parse(String name, String text) {
        return description(Yaml.parse(name, text, KEYS));
    }

    /** Returns the value of a {@code run}. */
    public static Object value(RunMode run) {
        return run instanceof RunDescription described ? keys(described) : AUTO;
    }

    /** Returns a description's keys, less those that have their usual values. */
    public static Map<String, Object> keys(RunDescription run) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("class", requireNonNullElse(run.className(), ""));
        keys.put("arguments", run.arguments());
        keys.put("typed", run.typed());
        keys.put("files", run.files());
        keys.put("blank", run.blank().equals(RunDescription.PLAIN.blank()) ? "" : run.blank());
        keys.put("goal", run.goal() == null ? "" : Layout.compact(run.goal()));
        RunDescription.Output output = run.output();
        keys.put("answer", output.form() == RunDescription.Form.ANY ? "" : Texts.word(output.form()));
        keys.put("answer-file", output.file());
        keys.put("count-line", output.countLine());
        keys.put("unsolvable", output.unsolvable());
        keys.values().removeIf(List.of("", List.of(), Map.of())::contains);
        return keys;
    }

    /** Returns a description's keys on one line. */
    public static String oneLine(RunDescription run) {
        return YamlWriter.further(keys(run))
                .replaceAll("(?m)^- |\\|-?$", "")
                .strip()
                .replaceAll("\\s*\n(?=[\\w-]+:)", "; ")
                .replaceAll("\\s*\n\\s*", " ");
    }

    private static RunDescription description(Yaml yaml) {
        Map<String, String> files = new TreeMap<>();
        yaml.find("files")
                .map(Yaml::entries)
                .orElse(Map.of())
                .forEach((name, text) -> files.put(text.as(any -> path(name)), String.join("\n", texts(text))));
        return new RunDescription(
                yaml.value("class", RunKeys::className).orElse(null),
                yaml.find("arguments").map(RunKeys::arguments).orElse(List.of()),
                yaml.find("typed").map(RunKeys::texts).orElse(List.of()),
                files,
                yaml.value("blank", RunKeys::blank).orElse(RunDescription.PLAIN.blank()),
                yaml.value("goal", text -> ShortestPaths.knownNearby(UserBoards.parse(text)))
                        .orElse(null),
                output(yaml));
    }

    private static RunDescription.Output output(Yaml yaml) {
        String countLine = yaml.value("count-line", RunKeys::countLine).orElse("");
        RunDescription.Form form =
                yaml.choice("answer", countLine.isEmpty() ? RunDescription.Form.ANY : RunDescription.Form.COUNT);
        if (!countLine.isEmpty() && form != RunDescription.Form.COUNT) {
            throw yaml.get("count-line").fault(Message.of("run.count-line.needs-count"));
        }
        return new RunDescription.Output(
                form,
                yaml.value("answer-file", RunKeys::path).orElse(""),
                countLine,
                yaml.value("unsolvable", String::strip).orElse(""));
    }

    /** One value is a command line, which is split at the spaces outside its placeholders. */
    private static List<String> arguments(Yaml values) {
        return values.isSingle()
                ? Pattern.compile("(?:<[^<>]*>|\\S)+")
                        .matcher(values.as(Placeholders::checked))
                        .results()
                        .map(MatchResult::group)
                        .toList()
                : texts(values);
    }

    private static List<String> texts(Yaml values) {
        return values.items().stream()
                .map(value -> value.as(Placeholders::checked))
                .toList();
    }

    /** Reads the name of a class, or of its file. */
    public static String className(String text) {
        String name = text.strip().replaceFirst("\\.java$", "");
        if (!SourceVersion.isName(name)) {
            throw new InputException(Message.of("run.no-class-name", Texts.clip(name)));
        }
        return name;
    }

    /** Tells whether a path with slashes names a file within a test's folder. */
    public static boolean isAPath(String path) {
        return !LEADS_OUT.matcher(path).find();
    }

    private static String path(String typed) {
        String path = typed.replace('\\', '/').replaceFirst("^(\\./)+", "");
        if (!isAPath(path)) {
            throw new InputException(Message.of("run.path-leads-out", Texts.clip(typed)));
        }
        return path;
    }

    private static String blank(String sign) {
        if (sign.isEmpty()) {
            throw new InputException(Message.of("run.empty-blank"));
        }
        return sign;
    }

    private static String countLine(String line) {
        if (!line.contains(Placeholders.COUNT)) {
            throw new InputException(Message.of("run.count-line.no-placeholder", Placeholders.COUNT));
        }
        return line.strip();
    }
}
