package org.tilejudge.practice.drill;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.board.UserBoards;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Parity;
import org.tilejudge.puzzle.Ranks;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.support.Texts;

/** Reads the call that a person asks for, and works out what it should return. */
public final class TypedCall {

    private static final Pattern BETWEEN_NUMBERS = Pattern.compile("[\\s,\\[\\]{}]+");
    private static final Pattern ONE_ROW = Pattern.compile("[\\[{]?[^\\[\\]{}/\\r\\n]*+[\\]}]?");

    private final Drill drill;
    private final Signature signature;

    private TypedCall(Drill drill, Signature signature) {
        this.drill = drill;
        this.signature = signature;
    }

    /** Returns the drill that the first word names, unless that word is a part of the input. */
    public static Optional<Drill> drillBefore(List<String> words) {
        String first = words.isEmpty()
                ? ""
                : Normalizer.normalize(words.get(0), Normalizer.Form.NFKC).strip();
        boolean isAName = first.matches("\\p{L}[\\p{L}*+-]+")
                && !first.equals("new")
                && (Arrays.stream(Drill.values()).anyMatch(drill -> drill.id().equals(first))
                        || Arrays.stream(Signature.values())
                                .noneMatch(signature -> signature.method().equals(first)))
                && !(words.size() > 1 && words.get(1).startsWith("="));
        // Before another lone number, a number is the first tile of a board without quotes.
        boolean isANumber = first.matches("[1-9]\\d?")
                && (words.size() == 1 || !words.get(1).matches("\\S{1,3}|\\w\\w?/\\w\\w?"));
        return isAName || isANumber ? Optional.of(Drill.named(first)) : Optional.empty();
    }

    /**
     * Takes boards in any spelling, or a call as Java writes it. A goal that is left out is the usual one, and a width
     * the board's own. No words at all are the drill's first example.
     *
     * @throws InputException if they are no call that the drill could make
     */
    public static TestCall read(Drill drill, List<String> words) {
        if (words.isEmpty()) {
            return drill.cases().examples().get(0);
        }
        try {
            TypedArguments typed = TypedArguments.of(words, drill.signatures().get(0));
            Signature signature = drill.signatures().stream()
                    .filter(own -> typed.method() == null || own.method().equals(typed.method()))
                    .findFirst()
                    .orElseThrow(() -> new InputException(
                            Message.of("practice.input.other-method", drill.id(), String.valueOf(typed.method()))));
            return new TypedCall(drill, signature).call(typed.items());
        } catch (IllegalArgumentException e) {
            String examples = drill.cases().examples().stream()
                    .limit(drill.signatures().size())
                    .map(example -> "\n  " + drill.runCommand(example))
                    .collect(joining());
            throw new InputException(Message.of("practice.input.refused", UserBoards.reasonOf(e), examples), e);
        }
    }

    private TestCall call(List<String> items) {
        return switch (signature) {
            case RANK -> rank(numbers(String.join(" ", items)));
            case UNRANK -> unrank(BETWEEN_NUMBERS.split(String.join(" ", items)));
            default -> onBoards(items);
        };
    }

    private static TestCall rank(List<String> numbers) {
        int[] values = numbers.stream().mapToInt(Texts::integer).toArray();
        if (values.length == 0 || values.length > BasicCases.LONGEST_PERMUTATION) {
            throw new InputException(Message.of("practice.input.length", BasicCases.LONGEST_PERMUTATION));
        }
        if (!Arrays.equals(
                IntStream.of(values).sorted().toArray(),
                IntStream.range(0, values.length).toArray())) {
            throw new InputException(
                    Message.of("practice.input.no-permutation", TestCall.array(values), values.length - 1));
        }
        return BasicCases.bothWays((int) Ranks.rank(Board.of(1, values.length, values)), values.length)
                .get(0);
    }

    private TestCall unrank(String[] numbers) {
        if (numbers.length != 2) {
            throw wrongArguments();
        }
        int length = within("n", numbers[1], 1, BasicCases.LONGEST_PERMUTATION);
        int count = IntStream.rangeClosed(1, length).reduce(1, Math::multiplyExact);
        return BasicCases.bothWays(within("rank", numbers[0], 0, count - 1), length)
                .get(1);
    }

    private TestCall onBoards(List<String> items) {
        List<String> boards =
                items.stream().takeWhile(item -> !TypedArguments.isNumber(item)).toList();
        List<String> numbers = items.subList(boards.size(), items.size());
        int limits = signature == Signature.SEARCH ? 1 : 0;
        if (boards.isEmpty()
                || boards.size() > (signature == Signature.NEIGHBOURS ? 1 : 2)
                || numbers.size() > limits + 1
                || !numbers.stream().allMatch(TypedArguments::isNumber)) {
            throw wrongArguments();
        }
        if (numbers.size() < limits) {
            throw new InputException(Message.of("practice.input.no-limit"));
        }
        Board start = numbers.size() > limits
                ? board(boards.get(0), within("width", numbers.get(0), 2, Byte.MAX_VALUE))
                : twoByTwoAtLeast(UserBoards.parse(boards.get(0)));
        Board goal = boards.size() > 1
                ? board(boards.get(1), start.columns())
                : Shape.of(start).goal();
        Puzzle puzzle = new Puzzle(start, goal);
        return switch (signature) {
            case NEIGHBOURS -> BasicCases.neighbours(start);
            case SOLVABLE -> BasicCases.solvable(start, goal);
            case DISTANCE -> search(puzzle).askDistance();
            case PATH_TO_TEST -> search(puzzle).askPathToTest();
            case SEARCH ->
                search(puzzle).askWithin(within("limit", numbers.get(numbers.size() - 1), 0, Byte.MAX_VALUE));
            default -> search(puzzle).askPath();
        };
    }

    private SearchCase search(Puzzle puzzle) {
        if (drill.promisesAPath() && !Parity.reachable(puzzle.start(), puzzle.goal())) {
            throw new InputException(Message.of(
                    "practice.input.unreachable", Layout.compact(puzzle.start()), Layout.compact(puzzle.goal())));
        }
        return SearchCase.of(puzzle);
    }

    /** Tiles in one row are cut into rows of this width. */
    private static Board board(String text, int width) {
        List<String> tiles = numbers(text);
        String inRows = IntStream.range(0, tiles.size())
                .mapToObj(cell -> (cell > 0 && cell % width == 0 ? "/" : " ") + tiles.get(cell))
                .collect(joining());
        boolean isFlat = ONE_ROW.matcher(text).matches();
        if (isFlat && (tiles.size() % width != 0 || tiles.size() == width)) {
            throw new InputException(Message.of("practice.input.rows", tiles.size(), width));
        }
        Board board = UserBoards.parse(isFlat ? inRows : text);
        if (board.columns() != width) {
            throw new InputException(Message.of("practice.input.width", Layout.compact(board), board.columns(), width));
        }
        return twoByTwoAtLeast(board);
    }

    private static Board twoByTwoAtLeast(Board board) {
        if (board.rows() < 2 || board.columns() < 2) {
            throw new InputException(Message.of("practice.input.too-small", Shape.of(board)));
        }
        return board;
    }

    /** One word alone has a number for each character. */
    private static List<String> numbers(String text) {
        List<String> words = BETWEEN_NUMBERS
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .toList();
        return words.size() == 1 ? List.of(words.get(0).split("")) : words;
    }

    private static int within(String parameter, String text, int least, int most) {
        try {
            return Texts.integer(text, least, most);
        } catch (InputException e) {
            throw new InputException(e.reason().at(parameter), e);
        }
    }

    private InputException wrongArguments() {
        return new InputException(Message.of("practice.input.arguments", signature.declaration()));
    }
}
