package org.tilejudge.practice.drill;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.tilejudge.api.Board;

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
