package org.tilejudge.cli;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tilejudge.message.Language;
import org.tilejudge.support.UserFiles;

/** Holds the resource bundles to each other, and to the sources that name their keys. */
class MessageBundlesTest {

    private static final Map<String, String> ENGLISH = patterns("[a-z-]+\\.properties");
    private static final Map<String, String> CHINESE = patterns(".*_zh_CN\\.properties");

    /** {@code Message} renders these by itself. */
    private static final Set<String> BUILT_IN = Set.of("text.verbatim", "text.first-line");

    private static final Pattern KEY = Pattern.compile("\"([a-z-]+\\.[a-z0-9+.-]*)\"");
    private static final Pattern CALL = Pattern.compile(
            "(?:Message\\.of|(?:lang|language|language\\(\\))\\s*\\.text)\\(\\s*\"([^\"]+)\"(?=\\s*[,)])");
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)[,}]");

    private static final Pattern LITERAL =
            Pattern.compile("//.*|/\\*(?s:.*?)\\*/|'\\\\?.'|\"\"\"(?s:.*?)\"\"\"|\"((?:\\\\.|[^\"\\\\\n])*+)\"");
    private static final Pattern BETWEEN_TAGS = Pattern.compile(">([^<>{}@$()\"]+)</");
    private static final Pattern PROSE = Pattern.compile("[A-Za-z]{2,} [a-z]+ [a-z]{2,}");

    /** What only a bug in tilejudge can show, and the comment at the top of a generated file. */
    private static final Pattern NO_MESSAGE =
            Pattern.compile("(new (IllegalStateException|UncheckedIOException|AssertionError"
                    + "|IOException|StreamCorruptedException)|YamlWriter\\.write)"
                    + "\\((?s:.*?)\\);");

    /** These run without bundles, report only our own bugs, write code or traces, or match others' files. */
    private static final Set<String> WITH_PLAIN_ENGLISH = Set.of(
            "Board",
            "BoardParser",
            "Shapes",
            "DlsSolver",
            "BreadthFirstTree",
            "ChildMain",
            "CompactSource",
            "BanRule",
            "InputErrors",
            "Boards",
            "KitHost",
            "TestListener",
            "HarnessRule",
            "SolverRules",
            "SubmittedClasses",
            "ShippedTables",
            "StackTraces",
            "Doctor",
            "CompletionCommand",
            "NoWork",
            "Reasons",
            "StudentProject",
            "Roster");

    @Test
    void bothLanguagesHaveEveryKeyWithTheSameArguments() {
        assertThat(CHINESE.keySet()).containsExactlyElementsOf(ENGLISH.keySet()).isNotEmpty();
        assertThat(ENGLISH)
                .allSatisfy((key, english) ->
                        assertThat(arguments(CHINESE.get(key))).as(key).isEqualTo(arguments(english)));
    }

    @Test
    void everyKeyRendersWithAllItsArguments() {
        for (String key : ENGLISH.keySet()) {
            Object[] arguments = IntStream.range(0, arity(key))
                    .mapToObj(index -> 700 + index)
                    .toArray();
            for (Language language : Language.values()) {
                assertThat(language.text(key, arguments)).as(key).doesNotContainPattern(ARGUMENT);
            }
        }
    }

    @Test
    void noApostropheIsSwallowed() {
        assertThat(Stream.concat(ENGLISH.values().stream(), CHINESE.values().stream()))
                .noneMatch(pattern ->
                        pattern.replace("''", "").replaceAll("'[{}]+'", "").contains("'"));
    }

    @Test
    void everyCallNamesAKeyAndGivesItsArguments() {
        List<String> faults = new ArrayList<>();
        for (String source : MainSources.texts().values()) {
            CALL.matcher(source)
                    .results()
                    .filter(call -> !BUILT_IN.contains(call.group(1)))
                    .forEach(call -> {
                        String key = call.group(1);
                        if (!ENGLISH.containsKey(key) || arity(key) != argumentsAfter(source, call.end())) {
                            faults.add(key);
                        }
                    });
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void everyKeyIsUsed() {
        Set<String> named = named();

        assertThat(ENGLISH.keySet().stream()
                        .filter(key ->
                                !named.contains(key) && !named.contains(key.substring(0, key.lastIndexOf('.') + 1))))
                .isEmpty();
    }

    @Test
    void noSourceHasSentencesOfItsOwn() {
        List<String> examples = Cli.COMMANDS.stream()
                .flatMap(command -> command.manual().examples().stream())
                .toList();

        assertThat(MainSources.texts().entrySet().stream()
                        .filter(source -> !WITH_PLAIN_ENGLISH.contains(
                                UserFiles.name(source.getKey()).replace(".java", "")))
                        .flatMap(source -> prose(source.getKey(), source.getValue()))
                        .filter(text -> !examples.contains(text) && !text.startsWith("  tilejudge ")))
                .isEmpty();
    }

    /** Such a key is made as {@code "prefix." + Texts.word(constant)}. */
    @Test
    void keysThatAreMadeFromAnEnumCoverIt() {
        Set<Set<String>> enums = ArchitectureTest.OURS.stream()
                .filter(type -> type.isEnum() && !type.isAnonymousClass())
                .map(type -> type.getEnumConstants().stream()
                        .map(constant ->
                                constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                        .collect(toSet()))
                .collect(toSet());

        assertThat(named().stream().filter(key -> key.endsWith(".") && !enums.contains(endings(key))))
                .isEmpty();
    }

    private static Stream<String> prose(Path file, String source) {
        Stream<String> texts = UserFiles.name(file).endsWith(".jte")
                ? BETWEEN_TAGS.matcher(source).results().map(found -> found.group(1))
                : LITERAL.matcher(NO_MESSAGE.matcher(source).replaceAll(""))
                        .results()
                        .map(found -> found.group(1));
        return texts.filter(Objects::nonNull).filter(PROSE.asPredicate());
    }

    private static Set<String> endings(String prefix) {
        return ENGLISH.keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .filter(ending -> !ending.contains("."))
                .collect(toSet());
    }

    /** Returns the literals that start with a bundle's name. */
    private static Set<String> named() {
        Set<String> bundles = ENGLISH.keySet().stream()
                .map(key -> key.substring(0, key.indexOf('.')))
                .collect(toSet());
        return MainSources.texts().values().stream()
                .flatMap(source -> KEY.matcher(source).results())
                .map(found -> found.group(1))
                .filter(key -> bundles.contains(key.substring(0, key.indexOf('.'))))
                .collect(toSet());
    }

    /** Counts the commas of a call that has begun, as far as its closing bracket. */
    private static int argumentsAfter(String source, int start) {
        Matcher token = Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|'\\\\?.'|[(){},]")
                .matcher(source)
                .region(start, source.length());
        int commas = 0;
        for (int depth = 1; depth > 0 && token.find(); ) {
            switch (token.group()) {
                case "(", "{" -> depth++;
                case ")", "}" -> depth--;
                case "," -> commas += depth == 1 ? 1 : 0;
                default -> {}
            }
        }
        return commas;
    }

    private static int arity(String key) {
        return arguments(ENGLISH.get(key)).stream()
                .mapToInt(index -> index + 1)
                .max()
                .orElse(0);
    }

    private static Set<Integer> arguments(String pattern) {
        return ARGUMENT.matcher(pattern)
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .collect(toSet());
    }

    private static Map<String, String> patterns(String fileName) {
        Map<String, String> patterns = new TreeMap<>();
        for (Path file : MainSources.files("resources/org/tilejudge/messages/" + fileName)) {
            Properties bundle = new Properties() {
                @Override
                public synchronized Object put(Object key, Object pattern) {
                    assertThat(patterns.put((String) key, (String) pattern))
                            .as("a second %s", key)
                            .isNull();
                    return null;
                }
            };
            try (Reader text = Files.newBufferedReader(file)) {
                bundle.load(text);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return patterns;
    }
}
