package org.tilejudge.practice.drill;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;

/**
 * One call of a candidate's method, and what it should return.
 *
 * @param arguments a {@link Board}, an {@code int[]} or an {@link Integer} for each parameter
 */
public record TestCall(Signature signature, List<Object> arguments, Expectation expectation) {

    static TestCall of(Signature signature, Expectation expectation, Object... arguments) {
        return new TestCall(signature, List.of(arguments), expectation);
    }

    /** Writes the call as a Java expression, for the candidate's own {@code main}. */
    public String expression() {
        StringJoiner call = new StringJoiner(", ", signature.method() + "(", ")");
        for (int index = 0; index < arguments.size(); index++) {
            Object argument = arguments.get(index);
            String value = argument instanceof Integer ? numbers(argument) : "new int[] {" + numbers(argument) + "}";
            call.add(
                    signature.parameters().get(index).equals("isGoal")
                            ? "b -> Arrays.equals(b, " + value + ")"
                            : value);
        }
        return call.toString();
    }

    /** Writes the call as the driver reads it. */
    public String line() {
        return arguments.stream().map(TestCall::numbers).collect(joining(" ", signature.name() + " ", "\n"));
    }

    /** Returns the arguments that are boards, by their parameters' names. */
    public Map<String, Board> boards() {
        Map<String, Board> boards = new LinkedHashMap<>();
        for (int index = 0; index < arguments.size(); index++) {
            if (arguments.get(index) instanceof Board board) {
                boards.put(signature.parameters().get(index), board);
            }
        }
        return boards;
    }

    /** Returns its start and goal, if it has those. */
    public Optional<Puzzle> puzzle() {
        List<Board> boards = List.copyOf(boards().values());
        return boards.size() == 2 ? Optional.of(new Puzzle(boards.get(0), boards.get(1))) : Optional.empty();
    }

    /** Returns the most moves that it allows, if it has a parameter for that. */
    public OptionalInt limit() {
        int index = signature.parameters().indexOf("limit");
        return index < 0 ? OptionalInt.empty() : OptionalInt.of((Integer) arguments.get(index));
    }

    /** Returns it with another {@link #limit}, and what it should return unchanged. */
    public TestCall withLimit(int other) {
        List<Object> changed = new ArrayList<>(arguments);
        changed.set(signature.parameters().indexOf("limit"), other);
        return new TestCall(signature, List.copyOf(changed), expectation);
    }

    /** Writes the call as {@link TypedCall} reads it, in words that no shell changes. */
    public String words() {
        return switch (signature) {
            case RANK -> numbers(arguments.get(0));
            case UNRANK -> signature.method() + " " + arguments.get(0) + " " + arguments.get(1);
            default ->
                Stream.concat(
                                boards().values().stream().map(Layout::compact),
                                limit().stream().mapToObj(Integer::toString))
                        .collect(joining(" "));
        };
    }

    /** Writes an array as the driver does. */
    static String array(int[] values) {
        return "[" + numbers(values) + "]";
    }

    private static String numbers(Object argument) {
        if (argument instanceof Board board) {
            return numbers(board.tiles());
        }
        return argument instanceof int[] values
                ? Arrays.stream(values).mapToObj(Integer::toString).collect(joining(","))
                : argument.toString();
    }
}
