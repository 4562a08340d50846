package org.tilejudge.practice.drill;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a call as a person types or pastes them, split but not yet understood.
 *
 * @param method the name in front of them, or {@code null} if they stand alone
 * @param items each an array, a board or a number
 */
record TypedArguments(@Nullable String method, List<String> items) {

    /** A call may stand in a statement, such as {@code System.out.println(new Solution().path(...));}. */
    private static final Pattern CALL = Pattern.compile("(?<![A-Za-z])(" + methods() + ")\\s*(?:\\(|\\s|$)");

    /** What Java has round the numbers, and labels such as {@code board =}. */
    private static final Pattern SYNTAX =
            Pattern.compile("new\\s+int(?:\\s*\\[\\s*])+|\\(?\\w+\\)?\\s*->\\s*[\\w.]*equals\\s*\\(\\s*\\w+"
                    + "|[A-Za-z]+\\s*=|->|[();\"']");

    private static final Pattern ITEM_OF_CODE =
            Pattern.compile("[\\[{](?:[^\\[\\]{}]|[\\[{][^\\[\\]{}]*+[\\]}])*+[\\]}]|[^\\s,]++");

    /** Too few tiles for a board, so the words that follow belong to the same one. */
    private static final Pattern PART_OF_A_BOARD =
            Pattern.compile("(?:[0-9xX_]{1,3}|[0-9xX_]{1,2}/[0-9xX_]{1,2})[,/]?|/");

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,3}");

    /**
     * Splits the words of a command line.
     *
     * @param usual the drill's first method
     */
    static TypedArguments of(List<String> typed, Signature usual) {
        List<String> words = typed.stream()
                .map(word -> Normalizer.normalize(word, Normalizer.Form.NFKC)
                        .replace('、', ',')
                        .strip())
                .filter(word -> !word.isEmpty())
                .toList();
        String all = String.join(" ", words);
        Matcher call = CALL.matcher(all);
        boolean isNamed = call.find();
        String rest = SYNTAX.matcher(isNamed ? all.substring(call.end()) : all)
                .replaceAll(" ")
                .strip();
        String method = isNamed ? call.group(1) : null;
        if (rest.contains("[") || rest.contains("{")) {
            return new TypedArguments(
                    method,
                    ITEM_OF_CODE.matcher(rest).results().map(MatchResult::group).toList());
        }
        return new TypedArguments(method, plainItems(rest.equals(all) ? words : List.of(rest), usual));
    }

    /** Tells a width or a limit from a board. */
    static boolean isNumber(String item) {
        return NUMBER.matcher(item).matches();
    }

    private static List<String> plainItems(List<String> words, Signature usual) {
        List<String> items = new ArrayList<>();
        for (String word : words) {
            List<String> parts = List.of(word.split(",?\\s+"));
            items.addAll(isPartOfABoard(parts.get(0)) && words.size() > 1 ? List.of(word) : parts);
        }
        items.removeIf(String::isEmpty);
        if (items.isEmpty() || !isPartOfABoard(items.get(0))) {
            return items;
        }
        // A board that was typed without quotes. Only a limit, which can't be left out, may follow it.
        int end = usual == Signature.SEARCH && items.size() > 1 ? items.size() - 1 : items.size();
        int tiles = (int) items.stream()
                .limit(end)
                .takeWhile(TypedArguments::isPartOfABoard)
                .count();
        List<String> board = items.subList(0, tiles);
        boolean areRows = usual != Signature.RANK && board.stream().allMatch(word -> word.matches("[0-9xX_]{3}"));
        return Stream.concat(
                        Stream.of(String.join(areRows ? "/" : " ", board)),
                        items.stream().skip(tiles))
                .toList();
    }

    private static boolean isPartOfABoard(String word) {
        return PART_OF_A_BOARD.matcher(word).matches();
    }

    private static String methods() {
        return Arrays.stream(Signature.values())
                .map(Signature::method)
                .distinct()
                .collect(joining("|"));
    }
}
