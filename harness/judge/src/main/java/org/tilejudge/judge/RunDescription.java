package org.tilejudge.judge;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.worker.wire.WireWriter;

/**
 * How one program is called, once for each board, and how its answer is read. Its arguments, lines and files may hold
 * placeholders such as {@code <start rows>}. Of a {@code Solver}'s description, only the class and the goal count.
 *
 * @param className the class to run, or {@code null} to have it found
 * @param typed lines for stdin, which it gets one at a time
 * @param files the text of files to make in its folder, by path
 * @param blank what stands for the blank in the boards that it is given
 * @param goal the only goal that it solves for, or {@code null}
 */
public record RunDescription(
        @Nullable String className,
        List<String> arguments,
        List<String> typed,
        Map<String, String> files,
        String blank,
        @Nullable Board goal,
        Output output)
        implements RunMode {
    /** Gives a program its problem's own input, and takes a path in any form. */
    public static final RunDescription PLAIN =
            new RunDescription(null, List.of(), List.of(), Map.of(), "0", null, Output.ANY);

    /** How an answer is written. */
    public enum Form {
        /** A path in any of the next four forms. */
        ANY,
        /** Each board of the path, from either end. */
        BOARDS,
        /** Where the blank goes. */
        BLANK_MOVES,
        /** Where each tile slides. */
        TILE_MOVES,
        /** The number of each tile that slides. */
        TILES,
        /** Only the number of moves, which must be the fewest. */
        COUNT
    }

    /**
     * Where the answer is, and what it looks like.
     *
     * @param file the one that it is written to, or empty for stdout
     * @param countLine the text round a count, as in {@code Moves: <count>}, or empty if that stands alone
     * @param unsolvable the program's words for a board without a path, or empty for the usual ones
     */
    public record Output(Form form, String file, String countLine, String unsolvable) {
        /** A path in any form, on stdout. */
        public static final Output ANY = new Output(Form.ANY, "", "", "");
    }

    /** Copies what it is given. */
    public RunDescription {
        arguments = List.copyOf(arguments);
        typed = List.copyOf(typed);
        files = Collections.unmodifiableMap(new TreeMap<>(files));
    }

    /** Returns this description for another class. */
    public RunDescription withClass(String other) {
        return new RunDescription(other, arguments, typed, files, blank, goal, output);
    }

    /** Returns this description with other arguments, lines and files. */
    public RunDescription withCall(List<String> otherArguments, List<String> lines, Map<String, String> otherFiles) {
        return new RunDescription(className, otherArguments, lines, otherFiles, blank, goal, output);
    }

    /** Returns this description with another goal, or with none. */
    public RunDescription withGoal(@Nullable Board other) {
        return new RunDescription(className, arguments, typed, files, blank, other, output);
    }

    /** Returns this description with another way to read the answer. */
    public RunDescription withOutput(Output other) {
        return new RunDescription(className, arguments, typed, files, blank, goal, other);
    }

    void write(WireWriter out) {
        List<Collection<String>> fields = List.of(
                Stream.ofNullable(className).toList(),
                arguments,
                typed,
                files.keySet(),
                files.values(),
                List.of(blank, String.valueOf(goal)),
                List.of(output.form.name(), output.file, output.countLine, output.unsolvable));
        fields.forEach(texts -> out.list(texts, (text, to) -> to.text(text)));
    }
}
