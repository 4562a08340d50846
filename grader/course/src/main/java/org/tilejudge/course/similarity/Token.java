package org.tilejudge.course.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A word or sign of Java.
 *
 * @param line counted from 0
 */
record Token(String text, int line) {
    private static final Set<String> DECORATION = Set.of("public", "private", "protected", "static", "final", "{", "}");

    /** Splits any text, whether or not it compiles, less comments, imports, annotations and modifiers. */
    static List<Token> all(String source, int most) {
        List<Token> tokens = new ArrayList<>();
        int line = 0;
        boolean importing = false;
        boolean annotation = false;
        for (int at = 0; at < source.length() && tokens.size() < most; ) {
            int end = end(source, at);
            boolean silent = Character.isWhitespace(source.charAt(at))
                    || source.startsWith("//", at)
                    || source.startsWith("/*", at);
            if (!silent) {
                String text = source.charAt(at) == '"' ? "\"" : source.substring(at, end);
                importing |= text.equals("import") || text.equals("package");
                if (!importing && !annotation && !text.equals("@") && !DECORATION.contains(text)) {
                    tokens.add(new Token(text, line));
                }
                annotation = text.equals("@");
                importing &= !text.equals(";");
            }
            for (; at < end; at++) {
                line += source.charAt(at) == '\n' ? 1 : 0;
            }
        }
        return tokens;
    }

    boolean isWord() {
        return Character.isJavaIdentifierStart(text.charAt(0));
    }

    private static int end(String source, int start) {
        if (source.startsWith("//", start)) {
            return after(source, "\n", start);
        }
        if (source.startsWith("/*", start)) {
            return after(source, "*/", start + 2);
        }
        if (source.startsWith("\"\"\"", start)) {
            return after(source, "\"\"\"", start + 3);
        }
        char first = source.charAt(start);
        if (first == '"' || first == '\'') {
            return afterQuote(source, start);
        }
        int end = start + 1;
        while (Character.isJavaIdentifierPart(first)
                && end < source.length()
                && Character.isJavaIdentifierPart(source.charAt(end))) {
            end++;
        }
        return end;
    }

    private static int afterQuote(String source, int start) {
        int end = start + 1;
        while (end < source.length() && source.charAt(end) != source.charAt(start) && source.charAt(end) != '\n') {
            end += source.charAt(end) == '\\' ? 2 : 1;
        }
        return Math.min(end + 1, source.length());
    }

    private static int after(String source, String closing, int from) {
        int found = source.indexOf(closing, from);
        return found < 0 ? source.length() : found + closing.length();
    }
}
