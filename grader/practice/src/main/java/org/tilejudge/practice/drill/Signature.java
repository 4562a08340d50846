package org.tilejudge.practice.drill;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/** A method that a candidate writes. */
public enum Signature {
    NEIGHBOURS("List<int[]>", "neighbours", "board", "width"),
    SOLVABLE("boolean", "solvable", "start", "goal", "width"),
    RANK("int", "rank", "permutation"),
    UNRANK("int[]", "unrank", "rank", "n"),
    DISTANCE("int", "distance", "start", "goal", "width"),
    PATH("String", "path", "start", "goal", "width"),
    SEARCH("String", "search", "start", "goal", "width", "limit"),
    PATH_TO_TEST("String", "path", "start", "isGoal", "width");

    private final String result;
    private final String method;

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<String> parameters;

    Signature(String result, String method, String... parameters) {
        this.result = result;
        this.method = method;
        this.parameters = List.of(parameters);
    }

    /** Returns the method's name. */
    public String method() {
        return method;
    }

    /** Returns its parameters' names. */
    public List<String> parameters() {
        return parameters;
    }

    /** Writes {@code int rank(int[] permutation)}. */
    public String declaration() {
        return parameters.stream()
                .map(name -> type(name) + " " + name)
                .collect(joining(", ", result + " " + method + "(", ")"));
    }

    /** Writes the driver's expression that calls it. */
    public String invocation() {
        return IntStream.range(0, parameters.size())
                .mapToObj(index -> switch (type(parameters.get(index))) {
                    case "int" -> "arguments[" + index + "][0]";
                    case "int[]" -> "arguments[" + index + "]";
                    default -> "goalTest(arguments[" + index + "])";
                })
                .collect(joining(", ", "solution." + method + "(", ")"));
    }

    /** Writes the method with a body that compiles and does nothing. */
    String stub() {
        String nothing = switch (result) {
            case "int" -> "0";
            case "boolean" -> "false";
            default -> "null";
        };
        return """
                    %s {
                        return %s;
                    }
                """.formatted(declaration(), nothing);
    }

    private static String type(String parameter) {
        return switch (parameter) {
            case "board", "start", "goal", "permutation" -> "int[]";
            case "isGoal" -> "Predicate<int[]>";
            default -> "int";
        };
    }
}
