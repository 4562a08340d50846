package org.tilejudge.course.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;

/**
 * A run of tokens within one method or field, so that their order doesn't matter.
 *
 * @param hash the same for two runs that differ only in names of the author's choosing
 * @param start the place of its first token among those of all files
 */
record TokenRun(int hash, String file, int start) {
    /** About a line and a half of code. */
    static final int TOKENS = 14;

    private static final int MOST_TOKENS = 50_000;
    private static final Set<String> TYPES = Set.of("class", "record", "enum", "interface");
    private static final Set<String> BEFORE_A_CALL = Set.of("new", "return", "else", "throw", "do", "assert", "yield");

    static List<TokenRun> all(Map<String, String> sources) {
        return in(tokens(sources));
    }

    static Map<String, List<Token>> tokens(Map<String, String> sources) {
        Map<String, List<Token>> files = new LinkedHashMap<>();
        int room = MOST_TOKENS;
        for (Map.Entry<String, String> source : sources.entrySet()) {
            List<Token> tokens = Token.all(withUnixLineEnds(source.getValue()), room);
            files.put(source.getKey(), tokens);
            room -= tokens.size();
        }
        return files;
    }

    static List<TokenRun> in(Map<String, List<Token>> files) {
        Set<String> declared = new HashSet<>();
        files.values().forEach(tokens -> addDeclared(tokens, declared));
        List<TokenRun> runs = new ArrayList<>();
        int before = 0;
        for (Map.Entry<String, List<Token>> file : files.entrySet()) {
            List<Token> tokens = file.getValue();
            int[] words = new int[tokens.size()];
            Arrays.setAll(
                    words,
                    at -> isFixed(tokens, at, declared) ? tokens.get(at).text().hashCode() : 1);
            for (int at = 0; at + TOKENS <= words.length; at++) {
                Token last = tokens.get(at + TOKENS - 1);
                if (tokens.get(at).member() == last.member()) {
                    runs.add(new TokenRun(hash(words, at), file.getKey(), before + at));
                }
            }
            before += tokens.size();
        }
        return runs;
    }

    private static String withUnixLineEnds(String source) {
        return source.replace("\r\n", "\n").replace('\r', '\n');
    }

    private static int hash(int[] words, int from) {
        long hash = 0;
        for (int at = from; at < from + TOKENS; at++) {
            hash = (hash + words[at]) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> Integer.SIZE);
    }

    /** Types and methods that the code itself declares can be renamed; the JDK's can't. */
    private static void addDeclared(List<Token> tokens, Set<String> declared) {
        for (int at = 1; at < tokens.size(); at++) {
            Token before = tokens.get(at - 1);
            boolean afterType =
                    (before.isWord() && !BEFORE_A_CALL.contains(before.text())) || "]>".contains(before.text());
            if (TYPES.contains(before.text()) || (afterType && isCall(tokens, at))) {
                declared.add(tokens.get(at).text());
            }
            if (before.text().equals("record") && isCall(tokens, at)) {
                addComponents(tokens, at, declared);
            }
        }
    }

    private static void addComponents(List<Token> tokens, int name, Set<String> declared) {
        for (int at = name; at + 1 < tokens.size() && !tokens.get(at).text().equals(")"); at++) {
            if (",)".contains(tokens.get(at + 1).text())
                    && Character.isLowerCase(tokens.get(at).text().charAt(0))) {
                declared.add(tokens.get(at).text());
            }
        }
    }

    private static boolean isFixed(List<Token> tokens, int at, Set<String> declared) {
        String text = tokens.get(at).text();
        if (!tokens.get(at).isWord() || SourceVersion.isKeyword(text)) {
            return true;
        }
        boolean type = text.length() > 2
                && Character.isUpperCase(text.charAt(0))
                && !text.equals(text.toUpperCase(Locale.ROOT));
        boolean member = at > 0 && tokens.get(at - 1).text().equals(".") && isCall(tokens, at);
        return (type || member) && !declared.contains(text);
    }

    private static boolean isCall(List<Token> tokens, int at) {
        return at + 1 < tokens.size() && tokens.get(at + 1).text().equals("(");
    }
}
