package org.tilejudge.cli;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.message.Language;
import org.tilejudge.support.UserFiles;

/** Holds the resource bundles to the sources: no prose without a key, and no key without its gaps. */
class TranslationsTest {
    private static final Path ROOT = Path.of("../..");
    private static final Pattern TOKEN =
            Pattern.compile("//.*|/\\*(?s:.*?)\\*/|'\\\\?.'|\"\"\"((?s:.*?))\"\"\"|\"((?:\\\\.|[^\"\\\\\n])*+)\"");
    private static final Pattern JOINT = Pattern.compile("\\\\n|\n|\\. |; |: |%[,\\d.]*[sdf]|  |\\{[#*]?\\d}");
    private static final Pattern PROSE = Pattern.compile("[A-Za-z]{2,} [a-z]{2,}");
    private static final Pattern SQL = Pattern.compile("(SELECT|UPDATE|INSERT|DELETE|WHERE|ORDER BY|PRAGMA)\\b");
    private static final Pattern GAP = Pattern.compile("\\{[#*]?(\\d)}");

    /** What only a bug in tilejudge can show, and what is no message at all. */
    private static final Pattern NO_MESSAGE =
            Pattern.compile("new (IllegalStateException|UncheckedIOException|AssertionError)\\((?s:.*?)\\);"
                    + "|\\.column\\([^)]*\\)|describe\\(\"[^\"]*\"");

    /** These write files in other languages or formats, or match other systems' words. */
    private static final Set<String> WITHOUT_MESSAGES = Set.of(
            "Roster",
            "GradesCsv",
            "ProblemText",
            "SolutionDriver",
            "ChildMain",
            "Observation",
            "WireReader",
            "Reply",
            "Task",
            "Patterns",
            "Ranks",
            "SubmittedClasses",
            "BreadthFirstTree");

    private static final Map<String, String> CHINESE = bundles();
    private static final String KEYS = String.join("\n", CHINESE.keySet());

    @Test
    void allProseInTheSourcesHasAKey() {
        String known = KEYS.replace("(s)", "") + KEYS.replace("(s)", "s") + KEYS;
        List<String> commands = Cli.COMMANDS.stream()
                .flatMap(command -> command.manual().examples().stream())
                .toList();
        List<String> exempt = UserFiles.text(Path.of("src/test/resources/untranslated.txt"), 1)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .toList();
        List<String> missing = files(".java")
                .filter(file -> !WITHOUT_MESSAGES.contains(UserFiles.name(file).replace(".java", "")))
                .flatMap(TranslationsTest::literals)
                .filter(text -> !commands.contains(text)
                        && !SQL.matcher(text).find()
                        && exempt.stream().noneMatch(text::contains))
                .flatMap(JOINT::splitAsStream)
                .map(piece -> piece.replaceAll("^[ .,:;()]+|[ .,:;(]+$", ""))
                .filter(piece -> PROSE.matcher(piece).find() && !known.contains(piece))
                .distinct()
                .toList();

        assertThat(missing).isEmpty();
    }

    @Test
    void everyPhraseThatIsSaidIsAKey() {
        Pattern said = Pattern.compile("\\bsay\\(\\s*\"((?:\\\\.|[^\"\\\\])*+)\"");

        assertThat(Stream.concat(files(".java"), files(".jte"))
                        .flatMap(file -> said.matcher(joined(file)).results())
                        .map(found -> found.group(1).replace("\\\"", "\""))
                        .filter(phrase -> !CHINESE.containsKey(phrase))
                        .distinct())
                .isEmpty();
    }

    @Test
    void noTemplateHasProseOfItsOwn() {
        Pattern betweenTags = Pattern.compile(">([^<>{}@$()\"]+)</");
        assertThat(files(".jte")
                        .flatMap(file -> betweenTags.matcher(joined(file)).results())
                        .map(found -> found.group(1)))
                .isNotEmpty()
                .noneMatch(PROSE.asPredicate());
    }

    @Test
    void noKeyIsInTwoBundles() {
        assertThat(eachBundle().flatMap(bundle -> bundle.keySet().stream())).doesNotHaveDuplicates();
    }

    @Test
    void aTranslationHasTheGapsOfItsKey() {
        assertThat(CHINESE)
                .hasSizeGreaterThan(500)
                .allSatisfy((english, chinese) ->
                        assertThat(gaps(chinese)).as(english).isEqualTo(gaps(english)));
    }

    @Test
    void allHelpIsTranslated() {
        for (Command command : Cli.COMMANDS) {
            Command.Manual manual = command.manual();
            Stream<String> lines = Stream.of(
                            Stream.of(manual.summary()),
                            manual.details().lines(),
                            manual.options().stream().map(Option::getDescription))
                    .flatMap(all -> all);

            assertThat(lines.map(Language.CHINESE::translate))
                    .as(manual.name())
                    .noneMatch(Pattern.compile("\\b(the|and|is|of|to|a)\\b").asPredicate());
        }
    }

    @ParameterizedTest
    @CsvSource({"LANG, zh_CN.UTF-8, 用法", "LC_ALL, de_DE, Usage", "TILEJUDGE_LANG, zh, 用法"})
    void theLocaleChooses(String variable, String value, String word) {
        assertThat(Outcome.of(new byte[0], Map.of(variable, value), "--help").out())
                .contains(word);
    }

    @Test
    void commandsKeepTheirNames() {
        assertThat(Outcome.of("--help", "--lang", "zh").out())
                .contains(Cli.COMMANDS.stream()
                        .map(command -> "  " + command.manual().name() + " ")
                        .toList());
    }

    @Test
    void jsonStaysEnglish() throws IOException {
        Outcome outcome = Outcome.of("judge", "--lang=zh", "reference:bsf", "--json");

        assertThat(outcome.err()).contains("是不是“bfs”");
        assertThat(outcome.json().get("error").asText()).contains("did you mean 'bfs'?");
    }

    private static Set<String> gaps(String phrase) {
        return GAP.matcher(phrase).results().map(gap -> gap.group(1)).collect(toSet());
    }

    private static Stream<String> literals(Path source) {
        String code = NO_MESSAGE.matcher(joined(source)).replaceAll("");
        return TOKEN.matcher(code)
                .results()
                .map(found -> found.group(1) != null ? found.group(1) : found.group(2))
                .filter(Objects::nonNull)
                .map(text -> text.replace("\\\"", "\""));
    }

    private static Map<String, String> bundles() {
        Map<String, String> all = new TreeMap<>();
        eachBundle().forEach(bundle -> bundle.keySet().forEach(key -> all.put(key, bundle.getString(key))));
        return all;
    }

    private static Stream<ResourceBundle> eachBundle() {
        return files("_zh_CN.properties")
                .map(file -> ResourceBundle.getBundle(
                        "org/tilejudge/messages/" + UserFiles.name(file).split("_")[0], Locale.SIMPLIFIED_CHINESE));
    }

    private static Stream<Path> files(String suffix) {
        return Stream.of("harness", "grader", "reference-solutions")
                .flatMap(folder -> FileUtils.listFiles(ROOT.resolve(folder).toFile(), null, true).stream())
                .map(File::toPath)
                .filter(file -> {
                    String path = file.toString().replace('\\', '/');
                    return path.endsWith(suffix)
                            && path.matches(".*/src/main/(java|jte|resources/org/tilejudge/messages)/.*")
                            && !path.contains("/bench/");
                });
    }

    /** Returns a source in which literals that were broken over lines are whole. */
    private static String joined(Path file) {
        return UserFiles.text(file, 1).replaceAll("\"\\s*\\+\\s*\"(?!\")", "");
    }
}
