package org.tilejudge.judge.internal.auto;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.judge.internal.answer.AnswerReader;
import org.tilejudge.judge.internal.call.Dialogue;
import org.tilejudge.judge.run.BoardSpelling;
import org.tilejudge.judge.run.Placeholders;
import org.tilejudge.judge.run.Placeholders.Role;
import org.tilejudge.puzzle.Shape;

/** Guesses what to type where a program waits, from its prompt and from the call that it reads with. */
final class ReplyGuesses {
    private static final int MOST_LINES = 10;
    private static final int MOST_PROMPT_CHARS = 1500;
    private static final int MOST_KEYWORDS = 8;
    private static final int AMPLE_NODES = 10_000_000;
    /** The doubt in a reply that nothing speaks for. */
    static final int UNLIKELY = 4;

    private static final Pattern BOARD = Pattern.compile(
            "(?i)puzzle|state|board|tile|matrix|grid|\\brow|config|element|estado|numbers|values|状态|棋盘|矩阵|数码|序列");
    private static final Pattern START = Pattern.compile("(?i)initial|start|inicial|source|初始|起始|开始");
    private static final Pattern FILE = Pattern.compile("(?i)file|arquivo|文件");
    private static final Pattern SIZE =
            Pattern.compile("(?i)size|dimension|number of|how many|\\b[nk]\\b|order|维|阶|大小|规模|个数");
    private static final Pattern LIMIT = Pattern.compile("(?i)depth|limit|max|bound|深度|最大|上限");
    private static final Pattern GO_ON = Pattern.compile("(?i)press|hit |continue|回车|任意键");
    private static final Pattern SETS_BOARD = Pattern.compile("(?i)^(set|load|init|start)");
    private static final Pattern SETS_LIMIT = Pattern.compile("(?i)^max\\w+$");
    private static final Pattern SOLVES = Pattern.compile("(?i)^(solve|run|search)");
    private static final Pattern HEURISTIC = Pattern.compile("(?i)^h\\d$|manhat|hamming|misplac");
    private static final Pattern READS_NUMBER = Pattern.compile("Scanner\\.(hasN|n)ext(Int|Byte|Short|Long)");

    private final Clues clues;
    private final Guess guess;
    private final String prompt;
    private final String question;
    private final List<Menu.Option> options;
    private final boolean readsNumber;

    private ReplyGuesses(Clues clues, Guess guess, Dialogue dialogue) {
        String printed = AnswerReader.plain(dialogue.sinceLastLine());
        List<String> lines = printed.lines().filter(line -> !line.isBlank()).toList();
        this.clues = clues;
        this.guess = guess;
        this.prompt = printed.substring(Math.max(0, printed.length() - MOST_PROMPT_CHARS));
        this.question = String.join("\n", lines.subList(Math.max(0, lines.size() - 2), lines.size()));
        this.readsNumber = READS_NUMBER.matcher(dialogue.run().ending().trace()).find();
        this.options = Menu.in(prompt, clues.keywords()).stream()
                .filter(option -> !readsNumber || option.key().matches("\\d+"))
                .toList();
    }

    /** A reply that has led back to the same prompt, with nothing gained, was the wrong one. */
    static Stream<Guess> after(Guess guess, Dialogue dialogue, Clues clues) {
        Guess.Wait wait = new Guess.Wait(
                dialogue.run().ending().trace(),
                BOARD.matcher(Dialogue.lastLine(dialogue.sinceLastLine())).find(),
                Placeholders.in(guess.run()));
        List<Guess.Wait> earlier = guess.prompts();
        if (!dialogue.isWaiting() || earlier.contains(wait) || earlier.size() == MOST_LINES) {
            return Stream.empty();
        }
        boolean asksAgain =
                !earlier.isEmpty() && earlier.get(earlier.size() - 1).trace().equals(wait.trace());
        return new ReplyGuesses(clues, guess.after(wait).doubted(asksAgain ? 2 : 0), dialogue).all();
    }

    private Stream<Guess> all() {
        return Stream.of(choices(), boards(), fileNames(), numbers(), keywords(), commands())
                .flatMap(guesses -> guesses);
    }

    private Stream<Guess> choices() {
        return Guess.inTurn(options.stream()
                        .sorted(Comparator.comparing(Menu.Option::isAside))
                        .map(option -> guess.typing(option.key())
                                .choosing(option.label())
                                .doubted(option.isAside() ? UNLIKELY : 0)))
                .map(choice -> choice.doubted(isAMenu() ? 0 : 2));
    }

    private Stream<Guess> boards() {
        int doubt = asks(BOARD) || asks(START) || asksForTheGoal() || prompt.isBlank() ? 0 : 1;
        return Stream.concat(starts(), goals()).map(board -> board.doubted(doubt + (isAMenu() ? 2 : 0)));
    }

    private Stream<Guess> starts() {
        Stream<Guess> alone = spelled(spelling -> spelling.of(Role.START), asksForTheGoal() ? UNLIKELY : 0);
        Stream<Guess> withGoal = spelled(
                        spelling -> spelling.of(Role.START) + " " + spelling.of(Role.GOAL), UNLIKELY - 1)
                .filter(any -> !guess.gives(Role.GOAL));
        return guess.gives(Role.START) ? Stream.empty() : Stream.concat(alone, withGoal);
    }

    private Stream<Guess> goals() {
        boolean isLikely = asksForTheGoal() || (guess.gives(Role.START) && !isAMenu() && !asks(GO_ON));
        return guess.gives(Role.GOAL)
                ? Stream.empty()
                : spelled(spelling -> spelling.of(Role.GOAL), isLikely ? 0 : 2 * UNLIKELY);
    }

    private boolean asksForTheGoal() {
        return asks(Clues.GOAL) && !asks(START);
    }

    private Stream<Guess> spelled(Function<BoardSpelling, String> line, int doubt) {
        Stream<BoardSpelling> likely =
                Stream.concat(guess.spelling().stream(), new BoardTemplates(clues).spellingIn(prompt).stream());
        Stream<BoardSpelling> others = readsNumber
                ? Stream.of(BoardSpelling.SPACED, BoardSpelling.LINES, BoardSpelling.ROWS, BoardSpelling.DIGITS)
                : clues.spellings().stream();
        return Guess.inTurn(Stream.concat(likely, others)
                .filter(clues.spellings()::contains)
                .limit(guess.spelling().isPresent() ? 1 : Long.MAX_VALUE)
                .map(spelling -> guess.typing(line.apply(spelling)).doubted(doubt)));
    }

    private Stream<Guess> fileNames() {
        return ArgumentGuesses.FILE_NAMES.stream()
                .filter(name -> !readsNumber && !guess.run().typed().contains(name))
                .limit(1)
                .map(name -> guess.typing(name).doubted(asks(FILE) ? 0 : UNLIKELY));
    }

    private Stream<Guess> numbers() {
        Shape shape = clues.shape();
        Stream<Guess> sizes = Guess.inTurn(Stream.of(shape.rows(), shape.cells() - 1, shape.cells(), 1)
                .map(size -> guess.typing(size.toString()).doubted(asks(SIZE) && !isAMenu() ? 0 : UNLIKELY)));
        // Deep enough for any shortest path, and then enough nodes for any search.
        Stream<Guess> limits = Guess.inTurn(Stream.of(4 * shape.cells(), AMPLE_NODES)
                .map(limit -> guess.typing(limit.toString()).doubted(asks(LIMIT) && !isAMenu() ? 0 : 2 * UNLIKELY)));
        Stream<Guess> others = Stream.of(
                guess.typing("")
                        .doubted(
                                (asks(GO_ON) && !isAMenu()) || (prompt.isBlank() && guess.gives(Role.START))
                                        ? 0
                                        : UNLIKELY),
                guess.typing(Placeholders.ENTERS).doubted(guess.gives(Role.START) && !isAMenu() ? 1 : 2 * UNLIKELY),
                guess.typing("1").choosing("1").doubted(UNLIKELY - 1),
                guess.typing("2").choosing("2").doubted(UNLIKELY));
        return Stream.of(sizes, limits, others).flatMap(guesses -> guesses);
    }

    /** A prompt may not show what it takes. */
    private Stream<Guess> keywords() {
        return Guess.inTurn(Stream.concat(clues.algorithms().stream(), clues.keywords().stream())
                .filter(any -> !readsNumber)
                .distinct()
                .limit(MOST_KEYWORDS)
                .map(word -> guess.typing(word).choosing(word).doubted(isAMenu() ? UNLIKELY : 2)));
    }

    /** Some programs take lines such as {@code setState b12345678} and {@code solve A-star h1}. */
    private Stream<Guess> commands() {
        return guess.gives(Role.START)
                ? clues.keywords().stream().filter(SOLVES.asPredicate()).flatMap(this::solving)
                : clues.keywords().stream().filter(SETS_BOARD.asPredicate()).flatMap(this::setting);
    }

    private Stream<Guess> setting(String command) {
        return Guess.inTurn(Stream.of(BoardSpelling.DIGITS, BoardSpelling.GROUPS, BoardSpelling.SPACED)
                .map(spelling -> unlimited().typing(command + " " + spelling.of(Role.START))));
    }

    private Stream<Guess> solving(String command) {
        if (command.strip().contains(" ")) {
            return Stream.of(guess.typing(command).choosing(command));
        }
        List<String> heuristics = clues.keywords().stream()
                .filter(HEURISTIC.asPredicate())
                .limit(2)
                .toList();
        return Guess.inTurn(clues.algorithms().stream()
                .filter(SOLVES.asPredicate().negate())
                .limit(MOST_KEYWORDS / 2)
                .flatMap(first ->
                        Stream.concat(Stream.of(first), heuristics.stream().map(second -> first + " " + second)))
                .map(chosen -> guess.typing(command + " " + chosen).choosing(chosen)));
    }

    private Guess unlimited() {
        return clues.keywords().stream()
                .filter(SETS_LIMIT.asPredicate())
                .findFirst()
                .map(command -> guess.typing(command + " " + AMPLE_NODES))
                .orElse(guess);
    }

    private boolean isAMenu() {
        return options.size() > 1;
    }

    private boolean asks(Pattern words) {
        return words.matcher(question).find();
    }
}
