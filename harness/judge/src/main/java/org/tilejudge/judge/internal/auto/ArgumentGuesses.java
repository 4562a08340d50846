package org.tilejudge.judge.internal.auto;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.judge.run.BoardSpelling;
import org.tilejudge.judge.run.Placeholders.Role;

/** Guesses a program's arguments: the board or a file's name, and perhaps words for an algorithm on either side. */
record ArgumentGuesses(Clues clues) {
    private static final String START_FILE = "start.txt";
    private static final String GOAL_FILE = "goal.txt";
    private static final String ANSWER_FILE = "output.txt";
    static final List<String> FILE_NAMES = List.of(START_FILE, GOAL_FILE, ANSWER_FILE);

    private static final int MOST_WORDS = 8;
    private static final int OTHER_LENGTH = 4;
    private static final int TWO_WORDS = 6;

    /** Takes the guess that has no arguments, and how many the code reads by index. */
    Stream<Guess> after(Guess bare, int indexed) {
        List<Guess> words = words(bare).toList();
        return Guess.inTurn(boards().map(bare::withArguments))
                .flatMap(board -> words.stream().flatMap(chosen -> joined(board, chosen)))
                .map(guess -> guess.doubted(indexed == 0 || count(guess) == indexed ? 0 : OTHER_LENGTH));
    }

    private Stream<List<String>> boards() {
        List<List<String>> boards = new ArrayList<>(List.of(List.of(START_FILE)));
        List<BoardSpelling> spellings = Stream.of(
                        BoardSpelling.DIGITS, BoardSpelling.LINES, BoardSpelling.COMMAS, BoardSpelling.SPACED)
                .filter(clues.spellings()::contains)
                .toList();
        spellings.forEach(spelling -> boards.add(List.of(spelling.of(Role.START))));
        boards.add(List.of(START_FILE, GOAL_FILE));
        boards.add(List.of(START_FILE, ANSWER_FILE));
        spellings.forEach(spelling -> boards.add(List.of(spelling.of(Role.START), spelling.of(Role.GOAL))));
        boards.add(FILE_NAMES);
        // The board may come on stdin all the same.
        boards.add(List.of());
        return boards.stream();
    }

    /** Returns guesses whose arguments are only the words. */
    private Stream<Guess> words(Guess bare) {
        List<String> words = Stream.of(
                        clues.algorithms(),
                        List.of("1", Integer.toString(clues.shape().rows())),
                        clues.keywords())
                .flatMap(List::stream)
                .distinct()
                .limit(MOST_WORDS)
                .toList();
        Stream<Guess> one = Guess.inTurn(
                words.stream().map(word -> bare.withArguments(List.of(word)).choosing(word)));
        Stream<Guess> two = words.stream()
                .flatMap(first -> words.stream()
                        .map(second -> bare.withArguments(List.of(first, second))
                                .choosing(first)
                                .choosing(second)
                                .doubted(TWO_WORDS + words.indexOf(first) + words.indexOf(second))));
        return Stream.of(Stream.of(bare), one, two).flatMap(guesses -> guesses);
    }

    private static Stream<Guess> joined(Guess board, Guess words) {
        List<String> own = words.run().arguments();
        return IntStream.of(0, own.size(), own.size() / 2).distinct().mapToObj(before -> {
            List<String> all = new ArrayList<>(own);
            all.addAll(before, board.run().arguments());
            return words.withArguments(all).doubted(board.doubt() + (own.isEmpty() ? 0 : 1));
        });
    }

    private int count(Guess guess) {
        List<String> oneForEachTile = List.of(BoardSpelling.LINES.of(Role.START), BoardSpelling.LINES.of(Role.GOAL));
        return guess.run().arguments().stream()
                .mapToInt(argument ->
                        oneForEachTile.contains(argument) ? clues.shape().cells() : 1)
                .sum();
    }
}
