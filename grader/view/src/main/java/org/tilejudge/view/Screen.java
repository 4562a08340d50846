package org.tilejudge.view;

import java.io.PrintWriter;
import java.util.HexFormat;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

/** Lines for a person. No text that passes through here can move the cursor or change a colour. */
public final class Screen {

    private final PrintWriter out;
    private final Colour colour;
    private final Language language;

    /** Whether to use colour. */
    public enum Colour {
        ON,
        OFF
    }

    /** How a piece of text stands out. */
    public enum Tone {
        PLAIN(""),
        STRONG("1"),
        FAINT("2"),
        GOOD("32"),
        MIXED("33"),
        BAD("31");

        private final String code;

        Tone(String code) {
            this.code = code;
        }

        /** Returns a verdict's tone. */
        public static Tone of(Verdict verdict) {
            return switch (verdict) {
                case AC -> GOOD;
                case PC -> MIXED;
                default -> BAD;
            };
        }
    }

    /** Writes to {@code out}. */
    public Screen(PrintWriter out, Colour colour, Language language) {
        this.language = language;
        this.out = out;
        this.colour = colour;
    }

    /** Returns text with control characters, line ends among them, made visible or harmless. */
    public static String harmless(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(c -> {
            boolean reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            // XML, and so a saved plot, may not hold these two.
            boolean noCharacter = c == 0xFFFE || c == 0xFFFF;
            if (c == '\t' || c == '\n' || c == '\r') {
                safe.append(' ');
            } else if (Character.isISOControl(c) || reorders || noCharacter) {
                safe.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                safe.appendCodePoint(c);
            }
        });
        return safe.toString();
    }

    /** Returns the reader's language. */
    public Language language() {
        return language;
    }

    /** Adds a message to the present line, in the reader's language. */
    public Screen add(Tone tone, Message message) {
        return add(tone, message.in(language));
    }

    /** Ends the present line with a message, and shows it at once. */
    public Screen line(Tone tone, Message message) {
        return line(tone, message.in(language));
    }

    /** Ends the present line with a plain message. */
    public Screen line(Message message) {
        return line(Tone.PLAIN, message);
    }

    /** Writes each line of a message behind an indent. */
    public Screen block(String indent, Message message) {
        return block(indent, message.in(language));
    }

    /** Adds text to the present line, as it is. */
    public Screen add(Tone tone, String text) {
        boolean painted = colour == Colour.ON && tone != Tone.PLAIN && !text.isEmpty();
        out.print(painted ? "\u001b[" + tone.code + "m" + harmless(text) + "\u001b[0m" : harmless(text));
        return this;
    }

    /** Ends the present line with this text, and shows it at once. */
    public Screen line(Tone tone, String text) {
        add(tone, text);
        out.println();
        out.flush();
        return this;
    }

    /** Ends the present line with plain text. */
    public Screen line(String text) {
        return line(Tone.PLAIN, text);
    }

    /** Writes each line of a text behind an indent. */
    public Screen block(String indent, String text) {
        text.lines().forEach(line -> line((indent + line).stripTrailing()));
        return this;
    }
}
