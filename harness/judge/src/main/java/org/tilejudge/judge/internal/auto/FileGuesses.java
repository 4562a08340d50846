package org.tilejudge.judge.internal.auto;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.internal.call.Dialogue;
import org.tilejudge.judge.run.BoardSpelling;
import org.tilejudge.judge.run.Placeholders;
import org.tilejudge.judge.run.Placeholders.Role;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.worker.wire.Observation;

/** Guesses what is to be in the files that a program opens. */
record FileGuesses(Clues clues) {
    private static final int MOST_FILES = 3;
    private static final int MOST_SAMPLES = 4;

    Stream<Guess> after(Guess guess, Dialogue dialogue) {
        List<String> written = dialogue.files(Observation.FileUsed.Use.WRITTEN);
        List<String> wanted = dialogue.files(Observation.FileUsed.Use.READ, Observation.FileUsed.Use.MISSING).stream()
                .filter(path -> !written.contains(path)
                        && !guess.run().files().containsKey(path)
                        && !isNamedByMistake(path, guess)
                        && RunKeys.isAPath(path))
                .limit(MOST_FILES)
                .toList();
        return wanted.stream()
                .flatMap(path -> Guess.inTurn(texts(guess, path).map(text -> guess.withFile(path, text)))
                        .map(next -> next.doubted(2 * wanted.indexOf(path))));
    }

    /** A board or a menu's option that was given where a file's name belongs would do as one, but only confuse. */
    private static boolean isNamedByMistake(String path, Guess guess) {
        Puzzle puzzle = TrialBoards.first(guess.goal());
        return Stream.concat(guess.run().arguments().stream(), guess.run().typed().stream())
                .filter(text -> !ArgumentGuesses.FILE_NAMES.contains(text))
                .flatMap(text -> Placeholders.filled(
                                text, "", puzzle, guess.run().blank())
                        .lines())
                .flatMap(line -> Stream.concat(Stream.of(line), Arrays.stream(line.split(" "))))
                .anyMatch(List.of(FilenameUtils.getName(path), FilenameUtils.getBaseName(path))::contains);
    }

    private Stream<String> texts(Guess guess, String path) {
        boolean isForTheGoal = guess.gives(Role.START)
                || Clues.GOAL.matcher(FilenameUtils.getName(path)).find();
        if (!isForTheGoal) {
            return starts(path).distinct();
        }
        Stream<String> alike = guess.run().files().values().stream().filter(text -> text.contains("<start"));
        Stream<String> goals = Stream.concat(alike, starts(path))
                .filter(text -> !guess.gives(Role.GOAL) && !text.contains("<goal"))
                .map(text -> text.replace("<start", "<goal"));
        // A second list of boards would only take time.
        return guess.gives(Role.START) ? Stream.concat(goals.limit(1), Stream.of("")) : goals.distinct();
    }

    private Stream<String> starts(String path) {
        BoardTemplates templates = new BoardTemplates(clues);
        Stream<String> sampled = clues.samples(path).stream()
                .flatMap(sample -> templates.of(sample).stream())
                .distinct()
                .limit(MOST_SAMPLES);
        Stream<String> usual = clues.spellings().stream()
                .sorted(Comparator.comparing((BoardSpelling spelling) ->
                                spelling.hasCommas() != clues.spellings().get(0).hasCommas())
                        .thenComparing(spelling -> !spelling.hasRows()))
                .flatMap(spelling -> {
                    String start = spelling.of(Role.START);
                    String goal = spelling.of(Role.GOAL);
                    String sized = clues.shape().rows() + "\n" + start;
                    return spelling.hasRows() && !spelling.needsOneDigit()
                            ? Stream.of(start, sized, start + "\n" + goal, start + "\n\n" + goal, sized + "\n" + goal)
                            : Stream.of(start, start + "\n" + goal);
                });
        return Stream.concat(sampled, usual);
    }
}
