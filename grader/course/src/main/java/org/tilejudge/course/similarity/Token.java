package org.tilejudge.course.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A word or sign of Java.
 *
 * @param line counted from 0
 * @param member the number of the method or field that it is in
 */
record Token(String text, int line, int member) {
    private static final Set<String> DECORATION =
            Set.of("public", "private", "protected", "static", "final", "{", "}", "@");

    /** Splits any text, whether or not it compiles, less comments, imports, annotations and modifiers. */
    static List<Token> all(String source, int most) {
        Reader reader = new Reader();
        int line = 0;
        for (int at = 0; at < source.length() && reader.tokens.size() < most; ) {
            int end = end(source, at);
            if (!Character.isWhitespace(source.charAt(at))
                    && !source.startsWith("//", at)
                    && !source.startsWith("/*", at)) {
                reader.add(source.charAt(at) == '"' ? "\"" : source.substring(at, end), line);
            }
            for (; at < end; at++) {
                line += source.charAt(at) == '\n' ? 1 : 0;
            }
        }
        return reader.tokens;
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

    private static final class Reader {
        private final List<Token> tokens = new ArrayList<>();
        private boolean importing;
        private boolean annotation;
        private int depth;
        private int member;

        void add(String text, int line) {
            importing |= text.equals("import") || text.equals("package");
            if (!importing && !annotation && !DECORATION.contains(text)) {
                tokens.add(new Token(text, line, member));
            }
            annotation = text.equals("@");
            importing &= !text.equals(";");
            boolean endsMember = switch (text) {
                case "{" -> ++depth == 1;
                case "}" -> --depth <= 1;
                case ";" -> depth <= 1;
                default -> false;
            };
            member += endsMember ? 1 : 0;
        }
    }
}
