package org.tilejudge.judge.internal.auto;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.answer.PrintedBoards;
import org.tilejudge.judge.internal.bytecode.ClassFiles;
import org.tilejudge.judge.run.BoardSpelling;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.support.Bytes;
import org.tilejudge.support.JavaSource;
import org.tilejudge.support.Texts;

/** What a submission's sources and data files suggest about calling it. A clue only sets the order of the guesses. */
final class Clues {
    static final Pattern GOAL =
            Pattern.compile("(?i)goal|target|final|\\bend|solved|desired|objetivo|\\bmeta|目标|终|结束状态");
    static final Pattern ALGORITHM = Pattern.compile(
            "(?i)bfs|dfs|ids|ida|ucs|star|a\\*|^as?t?$|breadth|depth|greed|gbf|uniform|manhat|hamming|misplac|^h\\d$");

    /** A literal that is compared, one that is asked whether it equals something, or a short constant. */
    private static final Pattern COMPARED =
            Pattern.compile("(?:(?:equals\\w*|compareTo\\w*|contains|startsWith|matches)\\s*\\(|\\bcase|[=!]=)"
                    + "\\s*[\"']([^\"'\\\\\\n]{1,20})[\"']|\"([^\"\\\\\\n]{1,20})\"\\s*\\.equals"
                    + "|final\\s+String\\s+\\w+\\s*=\\s*\"([\\w*-]{1,12})\"");

    private static final Pattern MAIN = Pattern.compile("void\\s+main\\s*\\(\\s*(?:final\\s+)?String\\W+(\\w+)");
    private static final Pattern BLANK = Pattern.compile("[\"']([xXbBE_*#.-])[\"']");
    private static final Pattern SPLITS_AT_COMMAS = Pattern.compile("(?:split|useDelimiter)\\s*\\(\\s*\",\\s?\"");
    private static final int LINES_OF_A_GOAL = 6;
    private static final int MOST_GOALS = 3;
    private static final int MOST_SAMPLE_BYTES = 64 << 10;

    private final Submission submission;
    private final Shape shape;
    private final String code;
    private final List<String> keywords;
    private final List<BoardSpelling> spellings;

    Clues(Submission submission, Shape shape) {
        this.submission = submission;
        this.shape = shape;
        this.code = String.join("\n", submission.sources().values());
        this.keywords = COMPARED.matcher(code)
                .results()
                .map(found -> found.group(found.group(1) != null ? 1 : found.group(2) != null ? 2 : 3))
                .filter(word -> !word.isBlank() && !word.contains("<"))
                .distinct()
                .toList();
        boolean splitsAtCommas = SPLITS_AT_COMMAS.matcher(code).find();
        this.spellings = Arrays.stream(BoardSpelling.values())
                .filter(spelling -> shape.cells() <= 10 || !spelling.needsOneDigit())
                .sorted(Comparator.comparing(spelling -> !(splitsAtCommas && spelling.hasCommas())))
                .toList();
    }

    /** Returns the words that the code compares text with, in the code's order. */
    List<String> keywords() {
        return keywords;
    }

    /** Returns the keywords that name an algorithm or a heuristic. */
    List<String> algorithms() {
        return keywords.stream().filter(ALGORITHM.asPredicate()).toList();
    }

    /** Returns the boards that stand behind a word for the goal, and then the goals that books use. */
    List<Board> goals() {
        List<String> lines = code.lines().toList();
        Stream<Board> written = IntStream.range(0, lines.size())
                .filter(index -> GOAL.matcher(lines.get(index)).find())
                .mapToObj(index ->
                        String.join("\n", lines.subList(index, Math.min(lines.size(), index + LINES_OF_A_GOAL))))
                .flatMap(text -> PrintedBoards.in(text, shape).stream().limit(1));
        return Stream.concat(written.distinct().limit(MOST_GOALS), shape.usualGoals().stream())
                .distinct()
                .toList();
    }

    /** Returns what the code may take for the blank, if not 0. */
    List<String> blanks() {
        return Stream.concat(
                        BLANK.matcher(code)
                                .results()
                                .map(found -> found.group(1))
                                .distinct()
                                .limit(2),
                        Stream.of(Integer.toString(shape.cells())))
                .toList();
    }

    /** Returns the spellings in which a board of this shape can be told, the likeliest first. */
    List<BoardSpelling> spellings() {
        return spellings;
    }

    /** Returns how many arguments a class reads by their index, 0 if in another way, or nothing if it reads none. */
    OptionalInt argumentsOf(String className) {
        String outermost = ClassFiles.outermost(className);
        String source = submission.sources().values().stream()
                .filter(text -> new JavaSource(text).types().contains(outermost))
                .findFirst()
                .orElse("");
        Matcher main = MAIN.matcher(source);
        if (!main.find()) {
            return OptionalInt.of(0);
        }
        List<MatchResult> uses = Pattern.compile(
                        "(?<!@param )\\b" + main.group(1) + "\\b(?:\\s*\\[\\s*(\\d{1,2})\\s*])?")
                .matcher(source)
                .results()
                .filter(use -> use.start() != main.start(1))
                .toList();
        return uses.stream()
                .mapToInt(use -> use.group(1) == null ? 0 : Integer.parseInt(use.group(1)) + 1)
                .max();
    }

    /** Returns the texts of its small data files, first of those whose paths end like this one. */
    List<String> samples(String path) {
        return submission.files().entrySet().stream()
                .filter(file -> file.getValue().remaining() <= MOST_SAMPLE_BYTES)
                .filter(file -> file.getKey().endsWith(path) || file.getKey().matches("(?i).*\\.(txt|in|dat|csv)"))
                .sorted(Comparator.comparing(file -> !file.getKey().endsWith(path)))
                .map(file -> Texts.decode(Bytes.of(file.getValue()), UTF_8).replace("\r\n", "\n"))
                .filter(text -> !text.contains("<"))
                .toList();
    }

    Shape shape() {
        return shape;
    }
}
