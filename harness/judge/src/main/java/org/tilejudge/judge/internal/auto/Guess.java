package org.tilejudge.judge.internal.auto;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.run.BoardSpelling;
import org.tilejudge.judge.run.Placeholders;

/**
 * A way to call a program, which may not be whole yet.
 *
 * @param goal the one that the board to try is near
 * @param doubt how many likelier choices were passed over on the way here; the least is tried first
 * @param choices what was chosen at its menus, in the menus' words
 * @param prompts where the program has waited on the way here
 */
record Guess(RunDescription run, Board goal, int doubt, List<String> choices, List<Guess.Wait> prompts) {

    /** A place in the code that reads, whether its prompt asks for a board, and what it had been given. */
    record Wait(String trace, boolean asksForBoard, Set<Placeholders.Role> given) {}

    static Guess first(String className, Board goal) {
        return new Guess(RunDescription.PLAIN.withClass(className), goal, 0, List.of(), List.of());
    }

    boolean gives(Placeholders.Role role) {
        return Placeholders.in(run).contains(role);
    }

    Guess doubted(int more) {
        return new Guess(run, goal, doubt + more, choices, prompts);
    }

    Guess near(Board other) {
        return new Guess(run, other, doubt, choices, prompts);
    }

    Guess with(RunDescription other) {
        return new Guess(other, goal, doubt, choices, prompts);
    }

    Guess withArguments(List<String> arguments) {
        return with(run.withCall(arguments, run.typed(), run.files()));
    }

    Guess withFile(String path, String text) {
        Map<String, String> files = new TreeMap<>(run.files());
        files.put(path, text);
        return with(run.withCall(run.arguments(), run.typed(), files));
    }

    Guess withBlank(String blank) {
        return with(new RunDescription(
                run.className(), run.arguments(), run.typed(), run.files(), blank, run.goal(), run.output()));
    }

    Guess typing(String line) {
        return with(run.withCall(run.arguments(), appended(run.typed(), line), run.files()));
    }

    Guess choosing(String choice) {
        return new Guess(run, goal, doubt, appended(choices, choice), prompts);
    }

    Guess after(Wait wait) {
        return new Guess(run, goal, doubt, choices, appended(prompts, wait));
    }

    /** Returns how the start is spelled in it, since a goal is most likely spelled alike. */
    Optional<BoardSpelling> spelling() {
        return Arrays.stream(BoardSpelling.values())
                .filter(spelling -> run.toString().contains(spelling.of(Placeholders.Role.START)))
                .findFirst();
    }

    /** Returns guesses of which each is one step more doubtful than the one before. */
    static Stream<Guess> inTurn(Stream<Guess> guesses) {
        List<Guess> all = guesses.distinct().toList();
        return IntStream.range(0, all.size()).mapToObj(rank -> all.get(rank).doubted(rank));
    }

    private static <T> List<T> appended(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
