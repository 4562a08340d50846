package org.tilejudge.support;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shows by name the characters that would make a wrong output look like the right one. */
public final class InvisibleCharacters {
    /** Controls, format characters and spaces, and the marks and fillers that draw nothing. */
    private static final String UNSEEN =
            "\\p{Cc}\\p{Cf}\\p{Z}\\u034F\\u115F\\u1160\\u2800\\u3164\\uFE00-\\uFE0F\\uFFA0";

    private static final Pattern BESIDE_TEXT = Pattern.compile("[" + UNSEEN + "&&[^ \\t]]");
    private static final Pattern ALONE = Pattern.compile("[" + UNSEEN + "&&[^ ]]");
    private static final int BYTE_ORDER_MARK = 0xFEFF;
    private static final int MOST_NAMED = 4;

    private InvisibleCharacters() {}

    /**
     * Cuts output as {@link Texts#clip(String)} does, and writes each invisible character as {@code <U+200B ZERO WIDTH
     * SPACE>}. After the first few only the numbers are given. A tab beside other text shows as a gap, and stays.
     */
    public static String quote(String output) {
        Pattern invisible = output.isBlank() ? ALONE : BESIDE_TEXT;
        String clipped = Texts.clip(output);
        Matcher first = invisible.matcher(output);
        if (first.find() && !invisible.matcher(clipped).find()) {
            clipped += first.group();
        }
        StringBuilder quoted = new StringBuilder();
        Matcher each = invisible.matcher(clipped);
        for (int count = 0; each.find(); count++) {
            int character = each.group().codePointAt(0);
            String name = count < MOST_NAMED ? " " + name(character) : "";
            each.appendReplacement(quoted, String.format(Locale.ROOT, "<U+%04X%s>", character, name));
        }
        return each.appendTail(quoted).toString();
    }

    /** Returns the text without them. */
    public static String without(String text) {
        return BESIDE_TEXT.matcher(text).replaceAll("");
    }

    /** Unicode's own name for the mark is ZERO WIDTH NO-BREAK SPACE, which nobody would search for. */
    private static String name(int character) {
        return character == BYTE_ORDER_MARK ? "byte-order mark, BOM" : Character.getName(character);
    }
}
