package org.tilejudge.support;

import java.util.List;

/** Finds the comments and literals of a Java source that may not compile. */
final class JavaLexer {
    private JavaLexer() {}

    /** Returns the text with spaces in their place, and its line breaks kept. */
    static String withoutCommentsAndLiterals(String text) {
        char[] code = text.toCharArray();
        int at = 0;
        while (at < code.length) {
            int end = endOfCommentOrLiteral(text, at);
            for (int inside = at; inside < end; inside++) {
                code[inside] = code[inside] == '\n' || code[inside] == '\r' ? code[inside] : ' ';
            }
            at = Math.max(end, at + 1);
        }
        return new String(code);
    }

    /** Returns the text without comments, and with no space outside a literal but one between two words. */
    static String withoutLayout(String text) {
        StringBuilder kept = new StringBuilder();
        boolean isApart = false;
        int at = 0;
        while (at < text.length()) {
            int end = Math.max(endOfCommentOrLiteral(text, at), at + 1);
            char first = text.charAt(at);
            boolean isLayout = Character.isWhitespace(first) || (first == '/' && end > at + 1);
            if (!isLayout) {
                kept.append(isApart && wouldJoin(kept, first) ? " " : "").append(text, at, end);
            }
            isApart = isLayout;
            at = end;
        }
        return kept.toString().replace("\r\n", "\n");
    }

    private static boolean wouldJoin(CharSequence before, char next) {
        return !before.isEmpty()
                && Character.isJavaIdentifierPart(before.charAt(before.length() - 1))
                && Character.isJavaIdentifierPart(next);
    }

    /** Returns {@code start} itself if none starts there. */
    private static int endOfCommentOrLiteral(String text, int start) {
        if (text.startsWith("/*", start)) {
            int close = text.indexOf("*/", start + 2);
            return close < 0 ? text.length() : close + 2;
        }
        for (String opening : List.of("//", "\"\"\"", "\"", "'")) {
            if (text.startsWith(opening, start)) {
                return endOfQuoted(text, start + opening.length(), opening);
            }
        }
        return start;
    }

    /** All but a text block end with their line at the latest. */
    private static int endOfQuoted(String text, int inside, String opening) {
        boolean isComment = opening.equals("//");
        int at = inside;
        while (at < text.length() && (opening.length() == 3 || "\r\n".indexOf(text.charAt(at)) < 0)) {
            if (!isComment && text.startsWith(opening, at)) {
                return at + opening.length();
            }
            at += !isComment && text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length());
    }
}
